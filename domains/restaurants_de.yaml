name: restaurants_de
language: de
slots:
  date: {type: date}
  time: {type: time, earliest_hour: 11, date_slot: date}
  people: {type: party_size}
  first_name: {type: given_name}
  last_name: {type: family_name}
