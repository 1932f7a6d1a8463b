name: hotel
slots:
  check_in: {type: date}
  check_out: {type: date, after: check_in}
  guests: {type: party_size}
  room:
    type: choice
    values:
      single: []
      double: [king, queen]
      twin: [two beds]
      family: []
      suite: [penthouse]
  name: {type: person_name}
