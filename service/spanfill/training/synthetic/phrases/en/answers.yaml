# Answers to a question from the bot, by the label that it asked for.

# Words that can stand around an answer of any kind.
lead_in: |
  5* [yes|yeah|ok|okay|sure|oh|well|right|so|hmm|um|uh|er|yep|alright][,|]
  4* [it's|it is|that's|that would be|it'll be|it would be|that'll be|it should be]
  3* [let's say|let's do|make it|let's go with|I'd like|I think|I'd say|I'll go with|we'd like|I'd prefer|put|try|say]
  2* [maybe|probably|how about|what about|ideally|preferably|perhaps|can we do|could you do]
  [sure, it's|yes it's|oh sorry, it's|I told you,|like I said,|actually|no,|no, it's|actually make it|let me see,|one sec, it's]
tail: |
  6* [ please|, please]
  3* [ thanks|, thanks|, thank you| pls|, cheers]
  3* [ I think|, I think| I suppose| maybe| then| if possible|, if that's ok| if you can| probably]
  3* [ would be great| is fine| works| works for me| would be perfect| is good| should do| sounds good| will do]
name_lead_in: |
  5* [it's|it is|that's|that would be|it'll be]
  4* [yes|yeah|ok|sure|oh|um|uh|of course|certainly][,|] [|it's]
  [put|just put|use|please use|try|put down]
name_tail: |
  [ please|, please| thanks|, thanks|, thank you| is fine]

date.answer: |
  12* {date}
  3* <on_day>
time.answer: |
  9* {time}
  3* {time:<hour>}
  4* [at|at|at|around|about|at about|by|for] {time:<at_time>}
  0.5* {time:<time_stretch>}
party_size.answer: |
  9* {party_size}
  4* {party_size:<head_count>}
  2* for {party_size}
  1.5* [just|only|about|around|party of|a group of|a table for] {party_size:<head_count>}
  {party_size:<several>[| people| of us]} [in total|altogether|including me|total|at most]
number.answer: |
  10* {number}
  2* [just|only|about|around] {number}
  2* {number} [of them|tickets|rooms|bags|items|in total|boxes|bedrooms]
duration.answer: |
  8* {duration}
  3* [for|for|about|just|around|for about] {duration}
  {duration:<few>}
money.answer: |
  8* {money}
  2* [about|around|up to|just|no more than] {money}
  2* {money:[<amount>|<amount>|<amount_said>]}
phone.answer: |
  {phone}
email.answer: |
  {email}
place.answer: |
  8* {place}
  2* [in|in|near|around] {place}
origin.answer: |
  2* {origin:<place>}
  from {origin:<place>}
destination.answer: |
  2* {destination:<place>}
  to {destination:<place>}
start_date.answer: |
  3* {start_date:<date>}
  [from {start_date:<date>}|on {start_date:<calendar_day>}]
end_date.answer: |
  3* {end_date:<date>}
  [until {end_date:<date>}|on {end_date:<calendar_day>}]
start_time.answer: |
  [|||at|from] {start_time:<at_time>}
end_time.answer: |
  [|||at|until] {end_time:<at_time>}
# A name from the other list, at times: only the request says which name it is.
given_name.answer: |
  12* <given_alone>
  2* {person_name:{given_name:<family_name>}}
  1.5* <full_name>
  2* [I'm|my name's|the name is|under|put it under|booked under|this is|just|first name|my first name is] <given_alone>
  0.4* <given_alone>[,|] [with a K|with an E|with two Ls|with a Y|like it sounds|spelled the usual way]
family_name.answer: |
  12* <family_alone>
  2* {person_name:{family_name:<given_name>}}
  1.5* <full_name>
  3* [<title>|the name is|under|put it under|booked under|surname|last name|my last name is|my surname is] <family_alone>
  0.4* <family_alone>[,|] [with a C|with an E|with two Ts|all one word|like it sounds|spelled the usual way]
person_name.answer: |
  14* <full_name>
  4* <name>
  3* [I'm|my name's|the name is|under|this is|for] <name>
  0.6* <family_alone>
  0.3* {family_name}, {given_name}
non_answer: |
  3* [I'm not sure|I don't know|not sure|no idea|I haven't decided|I can't remember|I forget|dunno] [||yet|to be honest|sorry]
  2* [why do you need that|do you need that|do I have to say|I'd rather not say|can I tell you later|can we skip that|does it matter|I already told you|same as before|the usual]
  2* [let me check|let me ask my wife|let me think|I'll have to check|I need to ask the others|hang on, I'll find out|I'll get back to you]
  2* [what are the options|what do you have|what do you suggest|what's available|which is best|what do you mean|mine or my husband's|how do you mean]
  1.5* [he|they|my husband|my sister|my colleague|someone else|my boss|a friend|her mother] [made the booking|arranged it|has the details|would know|reserved it|sorted that out|paid for it]
