name: rental_cars
slots:
  pickup_city: {type: place}
  pickup_date: {type: date}
  pickup_time: {type: time, earliest_hour: 7, date_slot: pickup_date}
  dropoff_date: {type: date, after: pickup_date}
