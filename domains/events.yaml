name: events
slots:
  city_of_event: {type: place}
  date: {type: date}
  event_name: {type: text}
  subcategory: {type: text}
