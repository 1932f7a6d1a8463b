# Orders and shopping lists. `^` begins an item. The nouns of va.meal, va.cup and va.ware take "a"
# and a plural in -s; those of va.vowel take "an"; those of va.stock are used as they stand.

product: |
  3* <va.meal>
  2* <va.cup>
  5* <va.ware>
  5* <va.stock>
  <va.vowel>
va.meal: |
  2* [pizza|pizza|pie|calzone|margherita|Hawaiian|meat feast|veggie supreme|pepperoni pizza|BBQ chicken pizza|quattro formaggi|flatbread|deep dish pizza|marinara|diavola]
  2* [burger|cheeseburger|hamburger|veggie burger|chicken burger|Big Mac|Whopper|quarter pounder|Zinger burger|hot dog|corn dog|slider|patty melt|Happy Meal|Mighty Stack|Firecracker wrap|number <1-9> combo]
  2* [sub|wrap|bagel|panini|toastie|baguette|BLT|club|Reuben|tuna melt|meatball sub|Philly cheesesteak|bacon roll|sausage roll|breakfast muffin|falafel wrap|gyro|doner kebab|shawarma|banh mi|chicken Caesar wrap|ploughman's roll]
  2* [burrito|taco|quesadilla|burrito bowl|fajita|tostada|chimichanga|poke bowl|salad|Greek salad|Caesar salad|Cobb salad|Buddha bowl|soup|chowder|baked spud|lasagne|carbonara|risotto|roast dinner|steak pie|fish supper]
  2* [korma|chicken tikka masala|lamb rogan josh|biryani|vindaloo|jalfrezi|naan|peshwari naan|samosa|poppadom|dosa|pad thai|chow mein|ramen|pho|laksa|katsu bowl|bento|spring roll|California roll|dragon roll|bao bun|dumpling|kung pao chicken]
  [croissant|muffin|scone|brownie|cookie|doughnut|donut|waffle|pancake|crepe|cupcake|cheesecake|sundae|flapjack|cinnamon bun|pretzel|cone|Victoria sponge|birthday cake|tiramisu|custard tart]
va.cup: |
  3* [latte|cappuccino|flat white|mocha|macchiato|cortado|coffee|cold brew|filter coffee|chai latte|matcha latte|hot chocolate|frappe|Frappuccino|long black|tea|green tea|bubble tea|London Fog|pumpkin spice latte]
  2* [Coke|Diet Coke|Coke Zero|Pepsi|Sprite|Fanta|Dr Pepper|7up|Mountain Dew|Red Bull|lemonade|root beer|ginger ale|soda|milkshake|shake|smoothie|juice|mango lassi|water|sparkling water|slushie|kombucha]
  [beer|lager|cider|Peroni|Corona|Bud Light|pale ale|gin and tonic|mojito|margarita|Tom Collins|Pinot Grigio|Merlot|prosecco|negroni]
va.vowel: |
  [americano|espresso|iced tea|Earl Grey|orange juice|apple pie|almond croissant|egg roll|omelette|onion bhaji|enchilada|acai bowl|eclair|avocado|aubergine|umbrella|apron|overcoat|extension lead|Allen key|adjustable spanner|inhaler|ice pack|orchid|envelope|ink cartridge|office chair|iPad Air|iPhone <11-16>|HDMI cable|Echo Dot|air fryer|Xbox controller|annual membership|adult ticket|off-peak return]
va.ware: |
  4* <va.garment>
  2* [hammer|claw hammer|screwdriver|cordless drill|paint roller|padlock|hinge|door handle|spirit level|tape measure|step ladder|hacksaw blade|wheelbarrow|garden hose|light bulb|smoke alarm|shelf bracket|fence panel|paving slab|M<4-12> bolt|<4-13>mm drill bit|2x4 stud|ball valve|socket set|Stanley blade|Makita DHP<400-490>|dust sheet|work glove|plant pot|radiator key]
  2* [notebook|stapler|ballpoint pen|highlighter|ring binder|whiteboard marker|clipboard|desk lamp|lever arch file|hole puncher|glue stick|A4 pad|A5 planner|Sharpie|Post-it pad|toner cartridge|HP <300-364> cartridge|filing cabinet|standing desk|lanyard|calculator|shredder|label maker|mouse mat|wall calendar]
  2* [laptop|monitor|keyboard|charger|phone case|USB-C cable|power bank|webcam|router|tablet|speaker|headset|soundbar|memory card|screen protector|Kindle Paperwhite|Galaxy S<20-25>|Pixel <6-9> Pro|PlayStation 5|ThinkPad X1|MacBook Air|Sony WH-1000XM<3-5>|RTX 40<6-9>0|Raspberry Pi <3-5>|Canon EOS R<5-8>|Fitbit Charge <4-6>|Dyson V<7-15>|smart plug|dash cam|Voltix Pro <2-9>00|Nimbus X<2-9> drone]
  1.5* [rose|tulip|sunflower|carnation|gerbera|hydrangea|bouquet|hand-tied bouquet|wreath|buttonhole|corsage|succulent|fern|poinsettia|bonsai tree|vase|gift basket|balloon|greeting card|teddy bear|Spring Meadow bouquet|table centrepiece]
  1.5* [towel|pillow|duvet cover|fitted sheet|rug|cushion|mug|frying pan|kettle|toaster|candle|blanket|doormat|chopping board|laundry basket|bookcase|bar stool|picture frame|yoga mat|dog lead|water bottle|tent|sleeping bag|bike helmet|football|suitcase]
  1.5* [day ticket|child ticket|senior ticket|student ticket|family ticket|season ticket|weekend wristband|standing ticket|stalls seat|balcony seat|travelcard|return|parking permit|programme|VIP package|gift card|railcard|locker token|general admission ticket]
  1.5* [thermometer|bandage|knee support|nasal spray|lip balm|pregnancy test|hot water bottle|pill organiser|deodorant|razor|face mask|hand sanitiser|blood pressure monitor|cold sore cream|heat pad]
  2* [banana|lemon|lime|cucumber|carrot|leek|melon|pineapple|cauliflower|courgette|bell pepper|pear|grapefruit|lettuce|pumpkin|chicken breast|pork chop|salmon fillet|sirloin steak|sausage|bread roll|yoghurt|stock cube|Mars bar|KitKat|Pot Noodle]
va.garment: |
  [t-shirt|tee|shirt|polo shirt|hoodie|sweater|jumper|cardigan|jacket|raincoat|blazer|skirt|blouse|vest|tank top|beanie|baseball cap|belt|tie|fleece|parka|puffer jacket|swimsuit|sports bra|sweatshirt|dressing gown|waistcoat|jumpsuit|backpack|tote bag|rugby shirt|Harrington jacket|North Face gilet|crew neck|romper]
va.stock: |
  3* [milk|semi skimmed milk|eggs|free range eggs|butter|bread|sourdough|cheddar|cream cheese|double cream|Greek yogurt|flour|self raising flour|caster sugar|basmati rice|spaghetti|penne|porridge oats|cornflakes|granola|olive oil|peanut butter|baked beans|chopped tomatoes|chickpeas|tuna|minced beef|ground turkey|streaky bacon|frozen peas|potatoes|strawberries|blueberries|grapes|spinach|coffee beans|tea bags|crisps|tortilla chips|hummus|honey|salt and vinegar crisps|half and half]
  2* [Heinz ketchup|Hellmann's mayo|Cheerios|Weetabix|Nutella|Oreos|Pringles|Ben and Jerry's|Yorkshire Tea|Lurpak|Cathedral City cheddar|Uncle Ben's rice|Tropicana|Doritos|Jaffa Cakes|Special K|Kraft mac and cheese|Old Mill rye crackers|Sunny Vale apple juice|Brookfield Farm butter|Aunt Bessie's Yorkshire puddings|M&M's]
  1.5* [toilet roll|kitchen roll|paper towels|bin bags|washing up liquid|laundry detergent|dishwasher tablets|bleach|tin foil|cling film|cat litter|dog food|nappies|diapers|baby wipes|Fairy Liquid|Tide Pods|AA batteries|sponges|firelighters]
  2* [paracetamol|ibuprofen|aspirin|Tylenol|Advil|Calpol|Lemsip|Gaviscon|cough syrup|throat lozenges|antihistamines|hay fever tablets|plasters|Band-Aids|eye drops|vitamin D|vitamin B12|omega 3 capsules|cetirizine 10mg|ibuprofen 400mg|sunscreen|toothpaste|mouthwash|shampoo|dental floss|contact lens solution|E45 cream|Head and Shoulders|cotton wool]
  2* [wood screws|nails|wall plugs|masking tape|duct tape|sandpaper|wood glue|WD-40|Polyfilla|No More Nails|emulsion|primer|grout|cement|plywood|compost|grass seed|cable ties|copper pipe|silicone sealant|5W-30 engine oil|printer paper|A4 copier paper|paper clips|staples|rubber bands|sticky notes|bubble wrap|Sellotape|index cards]
  [Coke <4-24> pack|6 pack of Heineken|12-pack of Sprite|Andrex 9 roll|Duracell AAA 8 pack|Pampers size <2-6>|Persil 38 wash|Evian 1.5L|Walkers multipack|Nescafe Gold 200g|Colgate Total 75ml|SanDisk 128GB]
va.side: |
  [fries|chips|curly fries|sweet potato fries|onion rings|wings|chicken nuggets|mozzarella sticks|nachos|garlic bread|coleslaw|hash browns|pilau rice|egg fried rice|prawn crackers|dough balls|wedges|mushy peas|edamame|popcorn|churros|mac and cheese|fish and chips|Singapore noodles|sweet and sour pork|tater tots]
va.paired: |
  [jeans|trousers|pants|chinos|leggings|shorts|socks|trainers|sneakers|boots|sandals|slippers|gloves|tights|pyjamas|wellies|running shoes|Levi's 501s|Air Max 90s|Doc Martens|sunglasses|earbuds|joggers]

option: |
  5* <va.topping>
  2* <va.add_in>
  <va.flavour>
  2* <va.colour>
  <va.style>
  <va.finish>
  <va.feature>
va.topping: |
  3* [ham|pepperoni|bacon|sausage|chicken|beef|salami|chorizo|meatballs|pulled pork|prosciutto|anchovies|tuna|prawns|shrimp|turkey|tofu|egg|grilled chicken|Italian sausage|ground beef|smoked salmon]
  4* [onions|red onion|mushrooms|olives|black olives|peppers|green peppers|jalapenos|jalapeños|pineapple|sweetcorn|spinach|tomato|tomatoes|lettuce|pickles|gherkins|cucumber|avocado|artichokes|capers|rocket|arugula|basil|coriander|cilantro|garlic|chillies|beans|cabbage|caramelised onions|sun dried tomatoes|roasted red peppers|spring onion|celery|broccoli|banana peppers]
  2* [cheese|mozzarella|cheddar|feta|parmesan|blue cheese|goat's cheese|Swiss|halloumi|ricotta|vegan cheese|pepper jack|paneer]
  3* [mayo|ketchup|mustard|ranch|relish|salsa|guacamole|guac|sour cream|pesto|gravy|BBQ sauce|hot sauce|garlic sauce|sweet chilli|sriracha|aioli|tzatziki|soy sauce|vinegar|salt|butter|dressing|brown sauce|honey mustard|wasabi]
  [peanuts|nuts|sesame|walnuts|croutons|raisins|coconut|crispy shallots|oregano|lime|MSG]
va.add_in: |
  [oat milk|soy milk|almond milk|skim milk|whole milk|coconut milk|milk|cream|whipped cream|sugar|sweetener|honey|ice|lemon|foam|cinnamon|nutmeg|marshmallows|sprinkles|vanilla syrup|caramel syrup|hazelnut syrup|chocolate powder|caramel drizzle|tapioca pearls|mint|ginger|protein powder|cold foam]
va.flavour: |
  [vanilla|chocolate|strawberry|caramel|salted caramel|hazelnut|mango|banana|raspberry|peach|cherry|pistachio|peppermint|passion fruit|toffee|blueberry|cookies and cream|decaf|skinny|sugar free|hot|frozen]
va.style: |
  [thin crust|stuffed crust|deep pan|gluten free|wholemeal|spicy|mild|vegan|crispy|toasted|grilled|well done|halal|cheesy|smoky|plain|low fat]
va.colour: |
  3* [black|white|red|blue|green|grey|gray|navy|pink|yellow|purple|brown|beige|cream|silver|gold]
  2* [burgundy|teal|khaki|charcoal|maroon|lilac|coral|mustard|light blue|dark green|rose gold|space grey|forest green|matte black|sky blue|hot pink|tan|turquoise]
va.finish: |
  [cotton|wool|linen|leather|denim|silk|striped|checked|floral|waterproof|slim fit|long sleeve|wireless|stainless steel|brass|chrome|wooden|plastic|bamboo|heavy duty|recycled|refurbished|rechargeable|galvanised|foldable|premium]
va.kind: |
  [organic|unsalted|reduced fat|gluten free|unscented|own brand|fair trade|sugar free|sensitive|non drowsy|smoked|wholegrain|fragrance free|extra strength|fresh|biodegradable]
va.feature: |
  [gift wrap|gift wrapping|engraving|ribbon|batteries|insurance|installation|assembly|extended warranty|monogramming|pockets|logo|embroidery|lamination|glitter|foliage|tags|packaging|spare parts|wheels]
size: |
  5* <va.portion>
  2* <va.fit>
  <va.volume>
va.portion: |
  8* [small|medium|large|large|regular]
  2* [big|mini|jumbo|kids|personal|family size|party size|king size|giant|lg|med|sm|reg|x-large|super size|standard|junior]
  [extra large|XL|<6-16> inch|<9-18>"|twelve inch|ten inch|footlong|six inch]
va.cup_size: |
  5* [small|medium|large|regular]
  2* [tall|grande|venti|short|big|12oz|16 oz|20 ounce|330ml|500ml|lrg|med]
va.fit: |
  4* [small|medium|large|extra large|extra small|XS|S|M|L|XL|XXL|2XL|petite]
  [size <4-18>|size <w6-14>|UK <4-12>|EU <36-46>|<28-40> waist|age <3-12>]
va.volume: |
  [small|large|big|family size|travel size|jumbo|<1-5> litre|<1-5>L|<1-9>00g|<1-5>kg|<1-5> lb|250ml|500ml|750ml|<8-32> oz|half gallon]

va.one: |
  5* {number:a}
  2* {number:one}
  {number:1}
va.many: |
  5* {number:[<2-6>|<w2-6>]}
  2* {number:[<2-12>|<w2-12>]}
  {number:[a couple of|a dozen|half a dozen|a couple|<10-50>|twenty|two dozen|100]}
va.any_count: |
  {number:[<1-6>|<w1-6>|<1-24>]}
va.pack: |
  [pack|bag|bottle|tin|can|jar|tub|carton|packet|roll|case|tube|crate]
va.top: |
  {option:<va.topping>}
va.no_top: |
  {-option:<va.topping>}
va.tops: |
  5* [|||||extra |some |light |double |lots of ]<va.top>
  4* <va.top> [and|and|and|&|plus|and extra|n] <va.top>
  2* <va.top>[,|,|] <va.top>[ and|, and|,] <va.top>
  0.5* <va.top> <va.top> <va.top> and <va.top>
va.no: |
  6* [no|no|without]
  3* [hold the|leave off the|skip the|minus the|minus|leave out the|take off the|without any|w/o|nix the|lose the|with no|but no|and no|sans|cut the|remove the]
  2* [I don't want|don't put any|don't add|do not include|I'm allergic to|she's allergic to|I can't have|he hates|please avoid|definitely no|absolutely no|I don't like|make sure there's no|no need for|not with]
va.no_tops: |
  7* <va.no> <va.no_top>
  2* <va.no> <va.no_top> or <va.no_top>
  1.5* no <va.no_top>[,| and|] no <va.no_top>
  [hold the|without|skip the|leave off the|minus] <va.no_top> and [|the] <va.no_top>
  0.5* [no|without] <va.no_top>, <va.no_top> or <va.no_top>
  0.3* neither <va.no_top> nor <va.no_top>
  0.5* <va.no_top> [left off|taken off|removed|is a no]
va.with: |
  [with|with|with|with|w/|topped with|add|with added|loaded with]
va.meal_end: |
  5* []
  6* [ ]<va.with> <va.tops>
  3* [,|] <va.no_tops>
  3* [ ]<va.with> <va.tops>[,|,|] <va.no_tops>
  1.5* [,|] <va.no> <va.no_top>[,|] [but add|but with|add|just|but extra|and add|but do put|but keep the|only] <va.tops>
  1.5* [ ]with <va.tops> [but not|but no|and not|but without|though not] <va.no_top>
  0.7* [ ]with <va.top> [instead of|rather than|in place of] [|the] {~option:<va.topping>}
  0.4* [,|] [swap|switch|replace|change] the {~option:<va.topping>} [for|with] <va.top>
  0.7* [ ]with <va.tops> [on the side|on top|on it|only]
  0.5* [,|] [easy on the|heavy on the|go light on the|plenty of] <va.top>
  0.5* [ ]with everything [but|except|apart from|other than] <va.no_top>
  0.7* [ on| with|,] {option:[thin crust|stuffed crust|white bread|rye|brown rice|wholewheat|sourdough|brioche|gluten free base]}[| with <va.top>]
  0.4* [,|] [make it|I want it|nice and] {option:<va.style>}
  0.3* [,|] not [|too] {-option:[spicy|toasted|crispy|hot|salty]}
va.meal_start: |
  5* []
  5* {size:<va.portion>}
  2* {size:<va.portion>} [{option:<va.style>}|<va.top>|<va.top>|<va.top> and <va.top>]
  1.5* [{option:<va.style>}|<va.top>]
va.meal_item: |
  6* <va.one> <va.meal_start> {product:<va.meal>}<va.meal_end>
  5* <va.many> <va.meal_start> {product:<va.meal>s}<va.meal_end>
  1.5* [the|] <va.meal_start> {product:<va.meal>}<va.meal_end>
  <va.any_count>[x| x|] {product:<va.meal>}<va.meal_end>
  0.5* {product:<va.meal>} [x|x ]{number:<1-6>}<va.meal_end>
  <va.one> {product:<va.meal>}[,|] [|make it|size|in] {size:<va.portion>}<va.meal_end>
  1.5* [<va.one>|<va.many>] {size:<va.portion>} <va.with> <va.tops>[|, <va.no_tops>]
  [<va.one>|<va.many>] {size:<va.portion>} <va.top>[| and <va.top>][||, <va.no_tops>]
  0.5* {number:an} {size:[extra large|XL|18 inch|eight inch]} {product:<va.meal>}<va.meal_end>
  1.5* [<va.one> [portion|side|order] of|<va.many> [portions|sides|orders|lots] of|some|<va.any_count> {size:<va.portion>}|{size:<va.portion>}] {product:<va.side>}[||| with <va.top>|, <va.no> <va.no_top>]
va.mix: |
  {option:<va.add_in>}
va.no_mix: |
  {-option:<va.add_in>}
va.cup_end: |
  6* []
  4* [ with| with| w/| with extra| with a splash of| with a bit of|,] <va.mix>
  1.5* [ ]with <va.mix> and <va.mix>
  3* [,|] <va.no> <va.no_mix>
  1.5* [ ]with <va.mix>[,|] [no|but no|and no|without|hold the|but not] <va.no_mix>
  0.7* [,|] no <va.no_mix> [or|and no] <va.no_mix>
  0.5* [,|] no <va.no_mix>[,|] [just|but add|only] <va.mix>
  0.5* [ ]with <va.mix> instead of {~option:<va.add_in>}
  0.7* [,|] {option:[decaf|iced|extra hot|half caf|skinny|unsweetened|black]}
va.cup_item: |
  5* <va.one> [|{size:<va.cup_size>}] [||{option:<va.flavour>}] {product:<va.cup>}<va.cup_end>
  4* <va.many> [|{size:<va.cup_size>}] [||{option:<va.flavour>}] {product:<va.cup>s}<va.cup_end>
  [|{size:<va.cup_size>}] [|{option:[oat|soy|iced|almond|decaf]}] {product:<va.cup>}<va.cup_end>
  0.6* {number:an} {option:[iced|oat|almond milk|extra hot|unsweetened]} {product:<va.cup>}[|, {size:<va.cup_size>}]<va.cup_end>
  0.6* [<va.one> [cup|glass|can|bottle] of|<va.many> [cups|glasses|cans|bottles] of] {product:<va.cup>}<va.cup_end>
  0.5* {product:<va.cup>}[,|] {size:<va.cup_size>}<va.cup_end>
  0.6* {number:an} {product:[americano|espresso|iced tea|Earl Grey|orange juice|apple juice|IPA|Oreo shake]}<va.cup_end>
va.hue: |
  {option:<va.colour>}
va.ware_end: |
  9* []
  3* [ in|,| in] <va.hue>
  [ with| including| plus] {option:<va.feature>}
  [,|] [no|without|skip the|don't need the|no need for|minus the] {-option:<va.feature>}
  0.7* [ ]in <va.hue>[,|] [not|but not|definitely not] {-option:<va.colour>}
  0.5* [,|] [any colour but|anything except|just not|not in|not the] {-option:<va.colour>}
  0.4* [ ]in <va.hue> [instead of|rather than] {~option:<va.colour>}
  0.4* [,|] {option:<va.finish>}[,|] not {-option:<va.finish>}
va.ware_start: |
  6* []
  2* <va.hue>
  1.5* {option:<va.finish>}
  {size:[small|large|medium|big|mini|compact]} [|<va.hue>]
  0.5* <va.hue> {option:<va.finish>}
va.ware_item: |
  5* <va.one> <va.ware_start> {product:<va.ware>}<va.ware_end>
  5* <va.many> [|||||more] <va.ware_start> {product:<va.ware>s}<va.ware_end>
  {number:an} {product:<va.vowel>}
  [the|that|your|] <va.ware_start> {product:<va.ware>}<va.ware_end>
  <va.any_count>[x| x| ×| of the| units of] {product:<va.ware>}<va.ware_end>
  {product:[<va.ware>|<va.vowel>]}[ x| x |, qty | qty: | times ]{number:<1-20>}
va.wear_item: |
  3* <va.one> [|<va.hue>] {product:<va.garment>} in [|a] {size:<va.fit>}
  2* <va.many> [|<va.hue>|{option:<va.finish>}] {product:<va.garment>s}[,| in|] {size:<va.fit>}
  2* {number:[one|1]} {size:<va.fit>} <va.ware_start_plain> {product:<va.garment>}
  2* <va.many> {size:<va.fit>} {product:<va.garment>s}<va.ware_end>
  2* the {product:<va.garment>} in <va.hue>[,|] [|size] {size:[S|M|L|XL|medium|small|large|<6-18>]}
  2* [<va.one> pair|<va.many> pairs] of [|<va.hue>] {product:<va.paired>}[|, {size:<va.fit>}| in {size:<va.fit>}]
  0.6* the {product:<va.garment>} in {size:<va.fit>} [instead of|rather than] {~size:<va.fit>}
  0.6* <va.one> {product:<va.garment>}[,|] {size:<va.fit>}[,|] not {-size:<va.fit>}
va.ware_start_plain: |
  [|<va.hue>|{option:<va.finish>}|<va.hue> {option:<va.finish>}]
va.stock_item: |
  5* [|||some|more] [||||{option:<va.kind>}] {product:<va.stock>}
  3* <va.one> [||{size:<va.volume>}] [<va.pack>|box] of [|||{option:<va.kind>}] {product:<va.stock>}
  3* <va.many> [||{size:<va.volume>}] [<va.pack>s|boxes] of [|||{option:<va.kind>}] {product:<va.stock>}
  2* <va.any_count>[|x| x] {product:<va.stock>}
  {product:<va.stock>} [x|x ]{number:<2-9>}
  {product:<va.stock>}[,|] the [{size:<va.volume>}|{option:<va.kind>}] [one|kind]
  0.5* {product:<va.stock>}[,|] [not the|but not the] {-option:<va.kind>} [one|kind|stuff]
  3* [<va.many> {product:<va.ware>s}|<va.one> {product:<va.ware>}]

va.and: |
  6* [ and|, and| and]
  4* [,]
  2* [ plus|, plus|, also| and also|. Also| and then|, then| &| +|;| as well as| along with|. And]
  0.7* [, oh and| and can I get| and I'll have|. I also need| and um| and we'll take|, and throw in| and let me get]
  1.2* []
va.another: |
  3* <va.one> {size:<va.portion>} one<va.meal_end>
  2* <va.many> {size:<va.portion>} [|ones]<va.meal_end>
  2* {number:[one|another|1|two]} [with|with just|with only] <va.tops>
  {number:[one|another|two]} [without|with no] <va.no_top>
  {number:one} {option:<va.style>}
va.another_ware: |
  2* {number:[one|another|two|three|2]} in <va.hue>
  <va.one> <va.hue> one
  <va.many> <va.hue> ones
  {number:[one|two|another]} in {size:<va.fit>}
va.food: |
  3* ^<va.meal_item>
  2* ^<va.cup_item>
va.goods: |
  3* ^<va.ware_item>
  ^<va.wear_item>
va.items: |
  8* <va.food>
  8* <va.food><va.and> <va.food>
  3* <va.food>[,|,|] <va.food><va.and> <va.food>
  <va.food>, <va.food>, <va.food><va.and> <va.food>
  3* ^<va.meal_item><va.and> ^<va.another>
  ^<va.meal_item>, ^<va.another><va.and> ^<va.cup_item>
  ^<va.cup_item><va.and> ^<va.one> {size:<va.cup_size>} one<va.cup_end>
  5* <va.goods>
  5* <va.goods><va.and> <va.goods>
  2* <va.goods>[,|,|] <va.goods><va.and> <va.goods>
  2* ^<va.wear_item><va.and> ^[<va.another_ware>|<va.wear_item>]
  2* ^<va.stock_item>
  3* ^<va.stock_item><va.and> ^<va.stock_item>
  3* ^<va.stock_item>[,|,|] ^<va.stock_item><va.and> ^<va.stock_item>
  2* ^<va.stock_item>, ^<va.stock_item>, ^<va.stock_item><va.and> ^<va.stock_item>
va.order_opener: |
  5* [can I get|can I have|could I get|could I have|can we get|may I have|could we please have|can I order|can i grab|could you get me]
  5* [I'd like|I would like|I want|I need|we need|we'd like|I'll have|I'll take|we'll have|I'll get|I'll go for|I'd love]
  3* [I'd like to order|I want to order|I want to buy|I'm looking for|I'm after|I'd like to place an order for|put in an order for|I wanna get|I'm going to need|we're gonna do]
  3* [give me|gimme|get me|send me|bring us|lemme get|let me have|make me|send over|hook me up with|sort me out with|do us|chuck in]
  3* [add|order|buy|reorder|please add|please send|pick up|put me down for|reserve|ship|deliver|set aside|don't forget]
  [hi|hello|hey|yeah|um|ok|morning|hiya|yes][,|] [can I get|I'd like|I need|just|we want|I'll do|it'll be]
  [do you have|have you got|do you sell|how much for|is it possible to get|any chance of]
  [order:|shopping list:|for pickup:|to go,|my order is|for table <1-30>,|for the kids,|for me,|next,|just|also]
  5* []
va.order_closer: |
  12* []
  4* [ please|, please| pls|, thanks| thank you|, cheers| thx|.|?|!]
  2* [ to go| to take away| for delivery| for collection| for pickup| to eat in| for here| asap| when you're ready]
  [, that's it|, that's all| and that's everything|, nothing else| and that'll do|. That should be all| if you have any| if they're in stock]
  0.7* [ for my son| for the office| for the party| for my wife| for table <1-30>| to room <101-450>| to flat <1-40>| on my account| like last time]

order.turn: |
  70* <va.order_opener> <va.items><va.order_closer>
  3* [add|put|stick|pop] <va.items> [to my basket|in my cart|on the list|to the order|on my shopping list|in the bag]
  2* <va.items> [would be great|is what I need|will do|for me|should do it|sounds good]
  2* <va.order_opener> <va.items> [for|by|for pickup] [{date:[tomorrow|<weekday>|tonight]}|{time:<clock>}]
  <va.order_opener> <va.items>[,|] [name is|under|it's for|the name's] <name>
  2* <va.order_opener> <va.items>[,|.] <va.order_aside>
  2* [I'll have|I want|for me] <va.food>[,|] and [my wife|my friend|he|she|the little one|my son] [wants|will have|would like] <va.food>
  3* <va.order_opener> ^[<va.one>|the|] {product} [instead of|rather than|in place of] [the|the|my|] {~product}
  2* [swap|change|switch|replace|exchange] ^[the|my] {~product} [for|with] [<va.one> {product:[<va.meal>|<va.cup>|<va.ware>]}|{product}|<va.many> {product:<va.ware>s}]
  instead of ^the {~product}[,|] [can I get|I'll have|send|make it] <va.one> {product:[<va.meal>|<va.cup>|<va.ware>]}
  [make|change] ^the {product:[<va.meal>|<va.cup>]} [|a] {size:<va.portion>} [instead of|rather than] [|a] {~size:<va.portion>}
  [make that|make it|change it to|actually] ^{number:<3-6>} {product:[<va.meal>|<va.ware>]s} [instead of|rather than] {~number:[1|2|two|one]}
  3* <va.order_opener> <va.items>[,|.|] [but no|no|but not the|I don't need|and I don't want|skip the|forget the|we don't need any] ^{-product:[<va.stock>|<va.side>|<va.cup>s]}[|| this time| though| thanks]
  2* [no|I don't want the|cancel the|remove the|take off the|drop the|scrap the|not the|forget the|we don't need the] ^{-product}[,|.] [just|only|but I'll have|give me|I'd like|add] <va.items>
  2* [remove|take off|delete|cancel|I don't want|I no longer need|leave out|get rid of|I didn't order] [the|the|my] ^{-product}[||| from my order| from the list| please]
  [we're out of|we've run out of|we're low on|I'm nearly out of] ^{product:<va.stock>} [|and ^{product:<va.stock>}]
  2* ^<va.no_tops>[|| please| on that| on mine| thanks]
  1.5* ^[add|with|extra|can you add|put on some|throw on|and] <va.tops>[|| please| too|, <va.no_tops>]
  ^[on|for] the {product:<va.meal>}[,|] [<va.no_tops>|add <va.tops>|can I have <va.tops>]
  ^[<va.no_tops>|extra <va.top>] on the {product:<va.meal>}
  ^[I'm allergic to|I can't eat|my son can't have|I hate] <va.no_top>[,| so] [just|I'll have|give me] <va.one> {product:<va.meal>} [|with <va.tops>]
  2* <?product>^[|the|just the|um|I'll take the] {product}[|| please]
  <?size>^[|make it|um|I'll go|the] {size}[|| please]
  <?option>^[<va.tops>|{option}|just {option}|<va.no_tops>][|| please]
  <?number>^[|just|make it|I'll take] {number:[<1-12>|<w1-12>|a couple|a dozen]}[|| please| of those| of them]
va.order_aside: |
  [I have a <1-5>0% off code|I've got a £<5-20> voucher|it's for my son who's <4-12>|we're at number <2-90>|buzz flat <1-30>|last time it was cold|my order number was <1000-9999>|I'll pay by card|is the 2 for 1 deal still on|I'm in a hurry|leave it by the door|no rush|no receipt needed|no problem if not]
