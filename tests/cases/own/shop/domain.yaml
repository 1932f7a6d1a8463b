# Run make_products.py first: it writes products.txt.
name: shop
slots:
  count: {type: number, group: item}
  product: {type: choice, values: products.txt, group: item}
  colour:
    type: choice
    group: item
    values:
      black: []
      white: []
      grey: [gray]
      red: []
      blue: []
      navy: [navy blue, dark blue]
      green: []
      yellow: []
      orange: []
      pink: []
      purple: []
      brown: []
