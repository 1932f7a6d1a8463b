# What a caller asks for, by scenario. Details from details.yaml follow, or stand around it.

want_to: |
  5* [I'd like to|I would like to|I want to|I need to]
  4* [can I|could I|can we|could we|may I]
  3* [can you|could you|please|could you please|would you]
  3* [I'm looking to|I'm trying to|I'm calling to|we'd like to|we want to|I wanna|I was hoping to|help me|I have to|looking to|want to|need to|let's]
  2* [is it possible to|would it be possible to|I was wondering if I could|am I able to|any chance I can|I wonder if you could]
  2* []
want: |
  5* [I'd like|I would like|I want|I need|we need|we'd like|we would like]
  3* [can I get|can I have|could I get|could we have|can we get|may I have]
  2* [I'm looking for|looking for|I'm after|get me|find me|book me|need|I'll take|we'll need]
  2* [do you have|have you got|is there|any chance of]
  1.5* []
booking: |
  [booking|booking|booking|reservation|reservation|reservation|appointment|table]

table: |
  6* <want_to> [book|book|reserve|get] a table
  4* <want_to> make a [reservation|booking|dinner reservation|lunch booking]
  5* <want> [a table|a table|a table|a reservation|a booking|a booth|a table outside|a quiet table|a table by the window|a spot on the terrace]
  2* <want_to> [book|reserve|come in|eat with you|have dinner|book lunch|come for brunch|book afternoon tea|dine there]
  1.5* [we'll be coming|we are coming in|we're planning to come|I'm organising a birthday dinner|I am planning a work lunch|put me down|put us down|pencil us in]
  [reservation|booking|dinner|lunch|supper|drinks|new booking|dinner reservation]
availability: |
  3* [do you have|have you got|are there] any [tables|availability|openings|slots|seats|appointments|spaces] [||free|left|available]
  3* [is there|do you have|would you have] [anything|space|room|availability|a free table|anything available|something]
  2* [can|could] you [fit us in|squeeze us in|fit me in|accommodate us|seat us|check availability|see what's free]
  [what have you got|what's available|what do you have|what times are free|are you fully booked|how busy are you|I'm checking availability]
existing: |
  4* <want_to> [cancel|cancel|confirm|check|check on|double check|look up] [my|my|our|the|a] <booking>
  4* [I have|I've got|we have|I made|there should be|I'm calling about|it's about] a <booking>
  1.5* [I booked|we booked|we're booked in|I reserved a table|my wife booked|I think I booked|my assistant made a booking]
  [do you still have|can you find|did you get|I can't make|I can no longer make|we won't be needing] [my|our|the] <booking>
change: |
  3* <want_to> [change|move|switch|reschedule|push back|bring forward] [my <booking>|our <booking>|the <booking>|it] to [{time}|{time:<clock>}|{date}|{date} at {time:<at_time>}]
  2* <want_to> [change|move|switch|reschedule] [my <booking>|the <booking>|it] from [{~time:<at_time>} to {time:<at_time>}|{~date} to {date}]
  2* <want_to> [change|update|increase|reduce] [my <booking>|the <booking>|the numbers|the party size] [to {party_size:<counted_people>}|from {~party_size:<head_count>} to {party_size:<counted_people>}]
  [I have|we have|I made] a <booking> [for {~date}[,|] [but|and] <want_to> [move it to|make it|come] {date}|at {~time:<at_time>}[,|] [but|and] <want_to> [move it to|make it|come at] {time:<at_time>}] [|instead]
  [we were going to be|I booked for|it was for] {~party_size:<head_count>}[,|] but [now we are|now it's|there will now be|we're down to|it's gone up to] {party_size:<several>[| people]}
  [{-date} [doesn't work|is no good|is out]|I can't do {-date}|I'm away {-date}][,|, so] [how about|can we do|let's try|make it] {date}
  {-time:<clock>} is [too late|too early|no good|a bit tight][,|, so] [how about|can we do|let's try|have you got] {time:<at_time>}
  <want_to> [change|amend|modify|update] [my|our|the] <booking>
hotel: |
  4* <want_to> [book|reserve|find|get] [a room|a hotel|a double room|a twin room|a suite|an apartment|somewhere to stay|a cottage|a pitch]
  3* <want> [a room|a hotel|a single room|a family room|accommodation|a place to stay|a four star hotel|a 3 star hotel|a room with a sea view]
  2* [<want>|<want_to> book] {number:<few>} [rooms|double rooms|beds|cabins]
  [we'll be staying|I'm staying|we'd like to stay|I plan to stay]
hire: |
  3* <want_to> [rent|hire|reserve|borrow] [a car|a van|a bike|an SUV|a small car|a camper|a trailer|some skis|a storage unit]
  2* <want> [a rental car|a hire car|a parking space|a dog sitter|travel insurance|a wheelchair]
  <want_to> [book time off|request leave|put my mail on hold|pause my subscription]
taxi: |
  4* <want> [a taxi|a cab|a ride|a car|a minibus|a lift|an airport transfer|a shuttle]
  3* <want_to> [book|order|call|arrange|send] [a taxi|a cab|a ride|a car|a driver]
  [take me|drive us|I need to get|we need to go]
trip: |
  4* <want> [a flight|a train|a coach|a bus|a ticket|a return ticket|a one way ticket|a ferry|the cheapest flight|a direct train|a first class seat]
  3* <want_to> [fly|travel|go|book a flight|catch a train|get a coach|plan a trip|find flights]
  1.5* [I'm flying|I'm travelling|we are traveling|I'll be going|we're heading|show me trains|are there any flights|when is the next train|how much is the fare]
  <want> {number:<few>} [tickets|seats|returns]
appointment: |
  4* <want_to> [book|make|schedule|set up|arrange] [an appointment|an appointment|a check-up|a haircut|a consultation|a viewing|a test drive|a massage|an eye test|a service|a call back|a visit]
  2* <want_to> see [the doctor|a dentist|a nurse|the vet|an adviser|someone about my mortgage|the flat|the house]
  2* <want> [an appointment|a plumber|an engineer|a cleaner|a slot|a lesson|a repair]
  [remind me|set a reminder|call me back|wake me up|send someone round|the engineer can come|I can come in]
meeting: |
  3* <want_to> [book|reserve|schedule|block out|set up] [a meeting room|a meeting|a tennis court|the studio|a desk|a conference call|the hall|a lane|a babysitter]
  [I'm free|I am available|I'll be home|we need the room|the workshop runs]
tickets: |
  4* [<want>|<want_to> [buy|book|order|get]] {number} [tickets|tickets|seats|passes] [||for the show|for the match|for the concert|to the museum|for the late screening]
  3* <want> [tickets|seats|a tour|something to do|a concert|a comedy night|a film]
  [what's on|what is playing|are there any events|is anything happening|what's the weather like|find me a gig]
delivery: |
  3* <want_to> [schedule|arrange|book|rebook] [a delivery|a collection|a pickup|a redelivery|a courier]
  3* [<want>|<want_to> order|send me|add] {number} [pizzas|large pizzas|boxes|bottles|copies|bags|coffees|units|of those|of them|portions of rice|packs|chairs|licences]
  2* <want_to> [deliver it|have it delivered|get my parcel|collect my order|place an order|send flowers|order a takeaway]
transfer: |
  5* <want_to> [send|transfer|pay|wire|move] {money} [|||to my savings|from checking|from my current account|off my credit card|to my landlord]
  3* <want_to> [send|transfer|pay] [{money} to <name>|<name> {money}]
  2* <want_to> [withdraw|deposit|borrow|donate|top up|put in|request|exchange] {money}
  2* [I was charged|there's a payment of|I'm owed|I'd like a refund of|my bill says|set my limit to|set up a standing order for] {money}
  <want_to> [make a payment|pay my bill|make a transfer|send some money]
support: |
  3* <want_to> [update my details|open an account|reset my password|report a fault|speak to someone|track my order|join the waiting list|sign up|get a quote|make a complaint|renew my policy]
  2* [my card was declined|my internet is down|my order hasn't arrived|I'm locked out of my account|the boiler has stopped working|I never got the confirmation|I left my coat there]
