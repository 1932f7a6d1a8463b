name: buses
slots:
  from_location: {type: place}
  to_location: {type: place}
  leaving_date: {type: date}
