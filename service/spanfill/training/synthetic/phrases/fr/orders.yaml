# Orders of one or more items. Each item begins with ^.

dish: |
  [pizza|margherita|calzone|crêpe|galette|salade|quiche|poutine|gaufre|soupe|tarte|baguette|limonade|bière|glace]
snack: |
  [burger|sandwich|kebab|café|cappuccino|thé|chocolat chaud|croissant|jus d'orange|coca|panini|croque-monsieur|wrap]
ware: |
  [t-shirt|pull|pantalon|manteau|cahier|stylo|câble|chargeur|coussin|carton|sac|casque|vélo]
product: |
  [<dish>|<snack>|<ware>|[lait|farine|riz|beurre|lessive|papier toilette|eau gazeuse|pommes de terre|huile d'olive|piles]]
topping: |
  [jambon|champignons|olives|oignons|fromage|chèvre|anchois|poivrons|lardons|tomates|œuf|thon|chorizo|sucre|chantilly|mayonnaise|sauce piquante|cornichons|roquette|glaçons|lait d'avoine|ananas]
colour: |
  [noir|blanc|rouge|bleu|vert|gris|bleu marine|beige|jaune|rose]
option: |
  [<topping>|<topping>|<colour>|[vanille|chocolat|fraise|pistache|caramel|pâte fine|bien cuit|saignant|cuir|coton]]
size: |
  [petit|petite|moyen|moyenne|grand|grande|familiale|maxi|XL|S|M|L|33 cl|50 cl]
toppings: |
  4* []
  4* [avec|avec|avec supplément|au|aux|avec du|avec des] {option:<topping>} [||et {option:<topping>}]
  3* [sans|sans|mais sans|pas de] {-option:<topping>} [|||ni {-option:<topping>}]
  2* avec {option:<topping>}[,| mais| et] sans {-option:<topping>}
item: |
  3* ^{number:une} [|{size:[petite|grande]}] {product:<dish>} <toppings>
  3* ^{number:un} [|{size:[petit|grand]}] {product:<snack>} <toppings>
  3* ^{number:<few>} [|{size:[petites|grandes]}] {product:[pizzas|crêpes|salades|gaufres|bières|frites|galettes]} <toppings>
  2* ^{number:<few>} {product:[burgers|cafés|cocas|paninis|thés|kebabs]} [|{size:[moyens|maxi|XL]}] <toppings>
  3* ^[{number:un} {product:<ware>}|{number:<several>} {product:<ware>s}] [|{option:<colour>}|en {option:<colour>}] [|taille {size:[S|M|L|XL|<36-46>]}]
order_opener: |
  [je voudrais|je vais prendre|je prends|mettez-moi|on va prendre|il me faut|je commande|ajoutez|pour moi|ce sera|donnez-moi||]
order.turn: |
  8* <order_opener> <item><please>
  10* <order_opener> <item>[ et| et|,| plus| et aussi] <item><please>
  3* <order_opener> <item>, <item> et <item> [||à emporter|en livraison]
  <order_opener> <item> pour [<d>|<t>]
  2* <order_opener> ^{number:un} {product:<snack>} [au lieu du|à la place du|plutôt que le] {~product:<snack>}
  remplacez ^la {~product:<dish>} par {number:une} {product:<dish>}
  [^pas de {-product}|enlevez ^le {-product:<snack>}][|, juste <item>]
  ^{number:une} {size:grande} {product:<dish>} au lieu d'une {~size:[petite|moyenne]}
