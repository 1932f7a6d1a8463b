# Talk that fills no slot, much of it made to look as if it did.

opener: |
  6* [hi|hello|hi there|hey|hello there|hiya]
  2* good [morning|afternoon|evening|day]
  3* [yes|yeah|ok|okay|so|right|well|great|sure|alright|yes please|no|actually]
  [excuse me|sorry to bother you|quick question|one more thing|thanks|sounds good|oh hi|hi again|first of all|just a quick one]
closer: |
  6* please
  3* [thanks|thank you|cheers|many thanks|thanks a lot|thx|thank you so much]
  2* [if possible|if you can|if that's ok|if that works|if there's space|if it's not too much trouble|by any chance]
filler: |
  [um|uh|er|erm|uhm|hmm|like|you know|ah|well|so|um|uh]
emoji: |
  [🙂|😊|👍|🙏|🎉|❤️|😀|🥳|🍕|🍷|✈️|🚕|😅|👋|✨|:)|👍🏽|👨‍👩‍👧]
empty: |
  6* <small_talk>
  5* <service_talk>
  8* <distractor>
  2* <non_answer>
small_talk: |
  4* [yes|no|yeah|nope|yep|ok|okay|sure|correct|right|fine|great|perfect|lovely|exactly|absolutely|brilliant|cool|nah|alright][||| thanks|, thank you| please]
  3* [that's|that is|that sounds|that would be|that'll be|it's] [right|correct|fine|great|perfect|all|good|wrong|not right|not what I said|wonderful|a shame|too bad|too expensive]
  3* [thanks|thank you|thanks so much|thank you very much|cheers] [||for your help|anyway|for checking|, bye|, goodbye]
  2* [hi|hello|hey|hello there|good morning|good afternoon|good evening|bye|goodbye|good night|see you then|see you soon|take care]
  2* [have a [nice|good|great|lovely] [day|evening|night|weekend|one]|how are you [|today|this morning]|how's your day going]
  2* [sorry|pardon|what|come again|can you repeat that|say that again|I didn't catch that|can you hear me|are you still there|you're breaking up|could you speak up|I don't understand]
  2* [never mind|forget it|start again|go back|stop|nothing else|no that's everything|go ahead|carry on|I changed my mind|leave it as it is|not really|I guess so|maybe later]
  [are you a robot|who am I speaking to|what's your name|is this a real person|what can you do|you've been very helpful|this is ridiculous|this is urgent|I'm confused|I'm sorry|I am happy with that|it's me again|I'm new here|I'm ready|I'm driving]
service_talk: |
  3* <want_to> [speak to|talk to|be put through to] [a person|a human|an agent|the manager|someone|customer service|a member of staff]
  3* [how much [is it|does it cost|will that be]|what's the [price|address|phone number|total|website|cancellation policy]|is there a [fee|deposit|discount|charge|waiting list]]
  3* [do you|can you|will you] [take cards|accept cash|send a confirmation|email me a receipt|text me|call me back|offer refunds|sell gift vouchers|have an app|price match]
  2* [where are you|where are you located|how do I get there|how do I pay|how does it work|how long does it take|how long is the wait|how far is it|is it confirmed|did that go through]
  2* [what time do you [open|close]|what are your [hours|opening times]|when do you [open|close|get busy]|are you open [late|on weekends|on bank holidays|every day]|which days are you closed]
  2* [I need some help|I have a question|I've got a problem|the website isn't working|I can't log in|I didn't get the email|I lost my confirmation|my name is spelled wrong|you have the wrong number|the date is wrong|I need to change the time|can I change the name]
  [what else is there|anything cheaper|show me other options|tell me more|is there anything earlier|anything later|what about another day|can we try a different time]
venue_talk: |
  4* [do you have|is there|have you got|do you offer] [wifi|a car park|valet parking|wheelchair access|a kids menu|vegan options|gluten free food|high chairs|outdoor seating|a dress code|a bar|live music|a private room|air conditioning|a pool|a set menu|a lift|halal meat|a happy hour]
  2* [can I|can we|am I allowed to] [bring a dog|bring a cake|bring our own wine|sit outside|park nearby|pay separately|see the menu|order ahead|leave our bags|just walk in|bring children|add more people later]
  2* [is it|is the place|are you] [child friendly|dog friendly|noisy|near the station|accessible|busy at lunch|expensive|open for breakfast|good for large groups]
  2* [what's on the menu|what are the specials|what do you recommend|what kind of food do you serve|who is the chef|is breakfast included|how many people can you seat|what's the largest group you take|how much luggage can I bring|do you do Sunday roasts|what's the soup of the day]
remark: |
  3* [it's|it is|we're celebrating] [my|our|my wife's|my dad's|a friend's|her|his] [birthday|anniversary|graduation|<o18-80> birthday|<wo2-30> anniversary|retirement]
  3* [one of us|my son|my friend|one guest|my mother|somebody] [is vegetarian|has a nut allergy|uses a wheelchair|is coeliac|can't manage stairs|may be late|is hard of hearing]
  2* [we'd prefer|I'd love|we would like|ideally] [somewhere quiet|to sit outside|a window seat|the ground floor|an aisle seat|something near the front|a high chair]
  2* [it's a surprise|it's for work|we've been before|we loved it last time|I've heard great things|a friend recommended you|I tried the website but it kept crashing|sorry for the short notice|I hope that's not a problem|let me know if that works|I know you're busy|price is not an issue|we may be a little late|I'm not fussy]
past: |
  [yesterday|yesterday|last week|last night|last month|last <weekday>|earlier|this morning|earlier on today|<few> days ago|an hour ago|<1-4>0 minutes ago|a while ago|last year|back in <month>|the other day]
distractor: |
  4* [one moment|one second|just a second|just a minute|give me a minute|hang on a sec|wait a second|hold on one moment|two seconds|give me two ticks|bear with me a moment|one sec] [||please]
  5* [I rang|I phoned|I emailed you|I spoke to someone|I left a message|we talked|I tried calling|I wrote to you|somebody called me|we were in|I already asked|I messaged] <past> [|||about this|but nobody answered|and got cut off]
  3* [my address is|the address is|we're at|I'm at|our office is at|it's number] <1-240>[||||B] [High|Church|Station|Mill|Park|Oak|Main|Victoria|King|Market|Elm|<o1-12>] [Street|Road|Lane|Avenue|St|Drive|Close]
  2* [I'm in|we're in|it's|this is|we were in|go to|I'm calling from] [apartment|room|unit|suite|flat|gate|seat|platform|terminal|bay|table] [<1-40>|<1-30>[A|B|C|D|F]|<100-450>|<w1-12>]
  4* [my|the] [reference|order number|booking reference|confirmation code|account number|membership number|ticket number|policy number|invoice number] is [<1000-999999>|[AB|XK|R|ZT|PM|AM|Q]<100-99999>|<10-99>-<1000-9999>|#<100-99999>]
  1.5* [my card ends in <0000-9999>|my zip code is <10000-99999>|the postcode is [SW|N|LS|M|EH|BS]<1-20> <1-9>[AA|PL|DT|QX]|I'm on flight [BA|UA|DL|EZY]<10-999>|I get error <400-504>|I have the iPhone <8-16>|extension <100-499>]
  3* [my [son|daughter|nephew|dog|youngest|grandmother] is|I'm|she's|he is|she's turning|he just turned] [<2-17>|<w2-16>|<18-90>] [|years old|years old]
  4* [the|I'll take the|I prefer the|let's go with the|what about the|tell me about the|not the] [first|second|third|last|1st|2nd|other|next|earlier|later|cheaper] [one|one|option|choice] [|||please|is fine|sounds good]
  2* [this is my|it's our|that's the|it's only my] [first|second|third|fourth|2nd|3rd] [time|visit|call|attempt|time calling|order]
  2* [is it on|we're on|I'd like|is there a lift to] the [first|second|third|top|<o1-20>] floor
  2* [that one|this one|which one|either one|one more thing|one more question|I have two questions|a couple of things|one of my friends told me about you|no one told me|no one answered|one way or another|option <1-4>|number <w1-4> on the list|me too|that's good to know]
  3* [may I ask something|I may have to cancel|that may work|you may be right|it may take a while|may I ask why|we may as well|we'll march on|we sat outside last time|is it in the sun|we just got wed|I second that|first things first|first come first served, I suppose|whichever comes first]
  3* [will you let me know|will that be ok|can I get the bill|please mark it as urgent|I hope so|is there a grace period|to be frank I'm not impressed|the price rose again|can you grant me access|I'll chase it up|sorry to be a pain|is the sauce rich|what's the max|can I pay the bill by card]
  2* [I've been [waiting|on hold] for ages|I've called <w2-5> times|I've been a customer since <1995-2022>|you have <few> stars online|I'd give it <5-10> out of 10|is there a <1-4>0% discount|are you open 24/7|I'm 100% sure|is the <1-99> bus nearby|it's about <2-30> miles away|I wear a size <6-16>|we're <few> blocks away]
  2* [it's been a long day|take your time|maybe another time|some other day|time is tight|last time was great|better late than never|I work nights|I'm not a morning person|it took all afternoon|sorry it's so last minute|see you next time|one day I'll learn|that made my day]
  0.7* [is this|have I reached|I saw you on|I found you through|can I pay with|do you take] [Google|Facebook|Instagram|Visa|PayPal|Apple Pay|American Express|Tripadvisor|the front desk|Customer Care]

# Around a value that the speaker takes back.
repair: |
  4* [, I mean|, I mean,| I mean|, sorry I mean|, sorry, I meant]
  4* [, no|, no,| no|, no wait,| no wait|, wait no,|, no sorry,| no sorry|, oh sorry,|, oops,|... no,]
  3* [, actually|, actually make that|, or rather|, make that|, no make it|, scratch that,|, actually no,|, correction,]
