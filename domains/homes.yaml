name: homes
slots:
  area: {type: place}
  visit_date: {type: date}
