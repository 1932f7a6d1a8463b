# Stance towards a value of any slot. `value` is the slot, and <slot_name> is its noun.
# The shared st. rules are in rejections.yaml and changes.yaml.

frame.rejected: |
  10* <st.sorry> <st.no_value>
  <st.sorry> <st.no_value><st.then> <st.what_else>
  6* <st.sorry> <st.no_value><st.then> <st.yes_value>
  2* <st.yes_value>[,|, but| but|.] <st.no_value>
  5* <st.value_not_value>
  2* <st.no_values>[||<st.then> <st.yes_value>]
st.yes_value: |
  4* <st.offer> {value}
  2* {value} <st.good>
  2* {value}[ please||, thanks]
  [I want|I'd like|give me|I need|I'll have|I'll go for|we'd like|just|only|use] {value}
  the <slot_name> [is|should be|I want is] {value}
st.no_value: |
  6* not {-value}[||| please| though|, thanks| this time| again]
  7* {-value} <st.bad>
  6* <st.rather_not> {-value}
  4* [I|we] [don't|do not|dont|really don't|definitely don't|no longer] [want|need|like|fancy] {-value}
  3* [anything|anything|something|anything at all|everything] <st.except> {-value}
  2* [definitely|preferably|ideally|just|certainly|please|absolutely|probably|maybe|hopefully] not {-value}
  2* <st.we> <st.cant> [do|have|take|use|accept|go with|manage] {-value}
  2* [I hate|I can't stand|I dislike|I'm not a fan of|I'm sick of|I'm tired of|I've gone off|I'm not into|I don't care for|I'm done with|I've had enough of] {-value}
  2* [I didn't|I never|I did not|we didn't] [say|ask for|order|want|choose|pick|request|mean] {-value}
  2* [don't|do not|please don't|whatever you do don't] [pick|choose|book|use|put|make it|send|go with|select|include|bother with] {-value}
  2* [no|without|leave out|exclude|drop|lose|minus|take off|remove|leave off|ditch|hold] {-value}[|| please]
  [it's not|it isn't|it can't be|it mustn't be|it shouldn't be|it was never|that's not] {-value}
  2* [the|my] <slot_name> [isn't|is not|can't be|shouldn't be|must not be|was never] {-value}
  [a|some|pick a|I need a|is there a] <slot_name> [other than|that isn't|that's not|besides|different from] {-value}
  {-value} is [the wrong|not the right|not my|not a good|a bad] <slot_name>
  {-value} [is not what I asked for|isn't what I meant|isn't for me|is not my thing|is a mistake|is incorrect|isn't my cup of tea|doesn't appeal|won't cut it]
  {-value} [is|would be|seems|sounds] [too much|too expensive|awful|terrible|a bad idea|useless|unacceptable|the worst|all wrong]
  {-value}[?|,|] [no|no thanks|no way|nope|not a chance|absolutely not|I don't think so|rather not|god no|not for me|pass]
  [as long as|so long as|provided|make sure|just make sure] [it's not|it isn't|the <slot_name> isn't] {-value}
  [I'd rather|I'd prefer|I hope] it [wasn't|weren't|isn't] {-value}
  [I'm not|we're not|I am not] [interested in|happy with|looking for|after|OK with|going for|sold on|taking] {-value}
  [I don't think|I doubt|I'm not convinced] {-value} [will work|is right|would suit|is a good idea|will do]
  [the only|the one] [<slot_name>|thing|one] [I don't want|I can't do|to avoid|that won't work] is {-value}
  {-value} is the [one|only] [<slot_name>|thing|option] [I don't want|I can't do|to avoid]
  [you offered|you suggested|they gave me|I tried|I looked at|I thought about] {-value} but [it|that] <st.bad>
  [no thanks to|I'll say no to|I'd say no to|I refuse|I have to decline|I've ruled out|I decided against|I'm against] {-value}
  [the last thing I want is|there's no point in|no way am I having|never|no more|enough of|who said] {-value}
  {-value} [I don't want|I can't do|I'd avoid|I could do without|we can rule out|you can forget]
  {-value}[, to be honest,|, the one you mentioned,|, now I think about it,| really| unfortunately] <st.bad>
  [I wouldn't|I would never|I won't] [pick|choose|go for|want|take] {-value}
  [I'm trying to avoid|I could do without|spare me|keep away from|filter out|don't show me] {-value}
  [what do you have|what is there|show me something|have you got anything] [other than|besides|apart from|that isn't] {-value}
st.no_values: |
  3* [not|I don't want|avoid|no|we can't do|I don't like|please not|skip] {-value} or {-value}
  2* neither {-value} nor {-value} [||works|will do|please|is any good]
  2* [|both] {-value} and {-value} [are out|are no good|won't work|don't suit me|are wrong|aren't options]
  2* anything <st.except> {-value} [or|and] {-value}
  not {-value}[,| and|, and] not {-value}[| either]
  <st.no_value>[ and|,|, and] [{-value} <st.bad> either|nor {-value}|not {-value} either|same goes for {-value}]
  0.5* not {-value}, {-value} or {-value}
st.value_not_value: |
  6* <st.sorry> [|||I said|it's|I want|I asked for|I ordered|I meant|it should be|I'd like|I need] {value}[,|,|| and| but] not {-value}
  4* <st.sorry> [not|not|it's not|I didn't say|I don't mean] {-value}[,|,| -|, but|, it's|, I said|, I mean] {value}
  2* [the|my] <slot_name> [is|should be|was meant to be] {value}[,|] not {-value}
  2* [you've got|you put|it says|you sent|the confirmation shows|you wrote|I was given] {-value} but [it's|it should be|I asked for|I wanted|I said|I chose] {value}
  [wrong <slot_name>|that's wrong|you misheard|there's a mistake][,|:] {value}[,|] not {-value}
  [why does it say|why have I got|what's with] {-value}[?|,] I [said|asked for|picked] {value}
  {value} yes[,|] {-value} no
  [yes to {value}, no to {-value}|no to {-value}, yes to {value}]
  [since|as|given] {-value} [is out|is gone|isn't available|is sold out|won't work][,|] <st.yes_value>
  [ideally|preferably|maybe] {value}[,|] [definitely|but never|certainly|just] not {-value}

frame.replaced: |
  6* <st.can_you> <st.change> [it|that|the <slot_name>|my <slot_name>|] from {~value} to {value}<st.please>
  3* <st.can_you> <st.change> {~value} to {value}<st.please>
  2* <st.can_you> <st.change> [it|the <slot_name>] to {value} from {~value}
  6* [|<st.offer>|I'd like|I want|can I have|give me|use] {value} <st.instead_of> {~value}<st.please>
  3* <st.instead_of> {~value}[,|] [<st.offer>|I'd like|I want|can I have|give me] {value}
  3* <st.can_you> [swap|exchange|trade|switch|swap out|switch out] {~value} for {value}
  2* <st.can_you> replace {~value} [with|by] {value}
  4* [I said|I asked for|I chose|I picked|I ordered|I had|we went for|I originally wanted|I put|earlier I said|I'm down for|I know I said] {~value}[ but|, but|,|.] <st.now> {value}[|| instead| now]
  2* [it was|the <slot_name> was|it used to be|originally it was|was] {~value}[,| but|, but| and] [now it's|it's now|now|it should now be|it's become|it's changed to] {value}
  2* [it's|the <slot_name> is|my <slot_name> is] [currently|set to|down as|showing as] {~value}[,| but|.] <st.now> {value}
  [the|my] <slot_name> [has changed|changed|has gone|needs changing|needs to go|was switched] from {~value} to {value}
  [the new|my new] <slot_name> is {value}[,|.] [it was|the old one was|it used to be|previously] {~value}
  [my old|the old|the previous|the original] <slot_name> was {~value}[,| and] [the new one is|now it's] {value}
  2* [I've changed my mind|change of plan|on second thoughts|small change|one change|update][,|:] {value} <st.instead_of> {~value}
  [I've changed my mind about|scrap|scratch|cancel|never mind] {~value}[,| and] [make it|change it to|switch to|put] {value} [|instead]
  [no longer|not any more] {~value}[,|] [now|it's now|change to] {value}
  [it's|make it|I want] {value} now[,|] [no longer|it was|it used to be] {~value}
  {~value} [should become|becomes|needs to be changed to|is now|has to change to|should be switched to] {value}
  {value} [replaces|should replace|takes the place of|to replace] {~value}
  [I'm|we're] [switching|moving|changing|going|upgrading|downgrading] from {~value} [|over] to {value}
  [can I|I'd like to|please] [upgrade|downgrade|go|move|convert] from {~value} to {value}
  [where it says|where I put|where you have] {~value}[,|] [put|write|use|make it] {value}
  <slot_name> [change|update|correction][:|,|] [from|] {~value} to {value}
  [is it too late to|how do I|am I able to|would it be a pain to] <st.change> [from|] {~value} to {value}[?|]
  [I was going to go with|I was thinking|we had planned on|at first I wanted] {~value} but [let's switch to|now I'd like|I've switched to|change that to] {value}
  [I picked|I entered|I selected|I typed] {~value} by [mistake|accident][,|] [change it to|I meant|it should be] {value}
  10* [|||I'd like|I want|it's|make it|I'll have|let's go with|the <slot_name> is|can I get|um] {~value}<st.oops> {value}<st.please>
  {~value}<st.oops> {~value}<st.oops> {value}
  [|I'll take|I want] {~value}[ please.|.|, thanks.] [Actually|Wait|Oh hang on|No wait|Sorry][,|] [make that|change that to|I meant|let's do] {value}
  [did I say|sorry I said|I just said] {~value}[?|,] I [meant|mean|meant to say] {value}
  {~value}[,|...|] [or|no] {value}[,|] [rather|I should say|I mean|actually]

frame.any: |
  5* <st.meh> {*value:any <slot_name>} [||<st.good>|will do|at all|you like|you have|is fine by me]
  3* <?value> <st.meh> {*value:<st.dont_mind>}[|||, really|, thanks| to be honest]
  3* <?value> <st.meh> {*value:[whichever|whatever|anything|any|either|any of them|either one|any one|any of those]} [||is fine|works|will do|you like|you've got|is easiest|is available|is cheapest|you recommend]
  3* [I|we] {*value:[don't mind|don't care|do not mind|don't really care|really don't mind]} [which|what|about the] <slot_name>
  2* [the|] <slot_name> {*value:[doesn't matter|does not matter|isn't important|is up to you|makes no difference|is irrelevant|is not important]}
  [I'm|we're] {*value:[flexible|easy|not fussed|not bothered|not picky|open|not fussy|relaxed]} [on|about|on the|about the|as to the] <slot_name>
  [I have|I've got|] {*value:no preference} [on|for|about|regarding|as to] [the|] <slot_name>
  {*value:[whichever|whatever] <slot_name>} [you have|is available|works|you think best|is left|is fine|suits you]
  [I'll take|give me|just pick|I'm happy with|I can do|I'm fine with|go with] {*value:any <slot_name>}
  [it|] {*value:doesn't matter} [which|what] <slot_name>
  [as for the|for the|regarding the] <slot_name>[,|] {*value:<st.dont_mind>}
  {*value:[you choose|you pick|you decide]} the <slot_name>
  5* {*value:any <slot_name>} [||is fine|works|will do] <st.except> {-value}[||||| or {-value}]
  2* <?value> {*value:<st.dont_mind>}[,|] [as long as it's not|just not|but not|so long as it isn't|only not|provided it isn't] {-value}
  [apart from|other than|except for|aside from] {-value}[,|] {*value:any <slot_name>} <st.good>
  <st.no_value>[,| but|, but|, otherwise] {*value:any other <slot_name>} <st.good>
  {*value:[whichever|whatever] <slot_name>}[,|] [just not|but not|except] {-value}

frame.stated: |
  7* <st.why_not> {value}[|||?]
  4* {value} <st.so_fine>
  5* [no|no no|nope|nah|no sorry|no thanks|not quite|not that|not that one|wrong|neither][,|,|.| -] <st.yes_value>
  2* no [it's|I said|I want|I meant|make it|I'd like] {value}
  3* [is {value} not|isn't {value}] [available|possible|an option|on offer|allowed|OK][?|]
  3* [don't you have|haven't you got|do you not do|I don't suppose you have|you wouldn't have|you don't happen to have|can't I have|couldn't I get|why can't I have] {value}[?|]
  2* [nothing but|nothing except|I don't want anything but|nothing other than|I won't take anything except|it can't be anything but|none other than] {value}
  2* {value}[,|] [if you don't mind|if it's not too much trouble|if that's not a problem|unless it's gone|if it isn't too late|if it's not sold out|why not]
  {value}[,|] [no question|no doubt|nothing else|no contest|and nothing else|or nothing|no need to check|no changes]
  2* [I'm not sure|I don't know|dunno|not certain|no idea|can't decide][,| but|, but] [maybe|probably|let's say|I guess|try|I think] {value}
  [I can't resist|you can't beat|nothing beats|I can't do without|I can't say no to|there's nothing better than|I never get tired of|I can't fault] {value}
  [don't forget|don't change|don't remove|do not cancel|don't lose|no need to change] {value}
  [I haven't|I've never|we've not] tried {value} [so let's go for it|so I'll have that|so yes please]
  [didn't I say|wasn't it|isn't it|haven't I already said|shouldn't it be] {value}[?|]
  [I don't dislike|I don't hate|I'm not opposed to|I have nothing against|I'm not ruling out|I wouldn't object to|I wouldn't turn down] {value}
  4* <st.can_you> <st.change> [it|that|the <slot_name>|my <slot_name>|] to {value}<st.please>
  3* [actually|sorry|wait|on second thoughts|scratch that|I've changed my mind|change of plan|oops|my mistake][,|] <st.yes_value>
  2* [|<st.offer>|I'll have|can I get] {value} instead[|| please| of that| then]
  2* [I'd rather have|I'd rather go with|I'd prefer|I'd sooner have|I much prefer] {value}
  2* [keep|stick with|stay with|leave it as|keep it as|it's still|no change, still|I'm sticking to] {value}
  2* [that's no good|that won't work|I don't like that|I don't want that one|that's wrong|that's not it]<st.then> <st.yes_value>
  [no problem|no worries|never mind|not to worry|don't worry|no rush][,|] <st.yes_value>
  [if not|if that's not possible|otherwise|failing that][,|] [then|] {value}
  [I don't mind|I'm not fussed|doesn't matter much] but [I'd prefer|ideally|preferably|let's say] {value}
  [I can't find|I don't see|I couldn't select|it won't let me pick] {value}[, do you have it?|, that's the one I want| on the site]
  [is|would] {value} [a problem|too much to ask|out of the question|a bad idea][?|]
  [the only|the one] <slot_name> [that works|I want|I can do|I don't hate] is {value}
  [sorry|apologies|sorry for the wait|I'm afraid][,|] [it's|it has to be|the <slot_name> is] {value}
