name: takeaway
slots:
  count: {type: number, group: item}
  size:
    type: choice
    group: item
    values: {small: [little], medium: [regular], large: [big]}
  dish:
    type: choice
    group: item
    values:
      pizza: [pizzas]
      calzone: [calzones]
      garlic bread: [garlic breads]
      chips: [fries]
      wings: [chicken wings]
      salad: [salads]
      cola: [colas, coke, cokes]
      lemonade: [lemonades]
  topping:
    type: choice
    group: item
    many: true
    values: [anchovies, bacon, cheese, chicken, chillies, ham, mushrooms, olives, onions, pepperoni,
             peppers, pineapple, sausage, spinach, sweetcorn, tuna]
  time: {type: time, earliest_hour: 11}
