name: travel
slots:
  origin: {type: place}
  destination: {type: place}
  stopover: {type: place, many: true}
  date: {type: date}
  passengers: {type: party_size}
  class:
    type: choice
    values:
      economy: [coach, standard, economy class]
      premium economy: [premium]
      business: [business class]
      first: [first class]
  budget: {type: money}
