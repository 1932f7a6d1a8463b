# Stance towards a value of any slot. `value` is the slot, and <slot_name> is its noun.
# The shared st. rules are in rejections.yaml and changes.yaml.

frame.rejected: |
  [there's no way I'm having|no way am I taking|I'm never having|I'm done with|I've gone off|I refuse to have|I won't have|don't use|don't give me|please don't pick|never again] {-value} [||again|this time]
  {-value} [is too expensive|costs too much|is too far|is too small|is too big|is too slow|is overkill|is a bit much][,|, so] [{value}|{value} please|I'll take {value}|make it {value}]
  {-value} [is not possible|is no good|isn't OK|is not good][,|, but|.] {value} [is possible|is good|is OK|is fine]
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
  [I'd go for|I was after|what I want is|I'm thinking|we'll go for|let's have|I meant] {value}
  [can I have|could I get|do you have|is there] {value} [instead|]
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
  [I'm not having|we're not doing|I won't be taking|I'm not going with|we aren't getting] {-value}
  {-value} [isn't for us|is not an option for me|isn't really me|isn't what I had in mind|is not what I'm after|is nowhere near right]
  {-value} [doesn't fit|didn't fit|didn't work last time|was a disaster last time|let me down before|never works for us]
  [my wife|my boss|my son|the client|she|he] [doesn't want|won't have|hates|said no to|can't do|vetoed|isn't keen on] {-value}
  [I'm afraid|sadly|I have to say|it turns out|looks like|apparently] {-value} <st.bad>
  [take|cross|strike|leave] {-value} off [the list|the table|]
  [rule|count|leave|cut] {-value} out
  {-value} [should be avoided|can be ruled out|is excluded|is not wanted|isn't needed|is not required|has been ruled out]
  [no need for|there's no need for|I have no use for|I've no interest in|I have no desire for] {-value}
  [can we|could you|let's|try to|I'd love to|best to] [avoid|skip|not do|stay off|not go with|do without] {-value}
  [it doesn't have to be fancy|I'm open to ideas|pick something|suggest something][,|] [just not|but not|only not] {-value}
  [I'd|I would] [rather|prefer to|sooner] [not have|not take|not go with|avoid|skip] {-value}
  [I'm not sure about|I'm not so keen on|I'm not wild about|I'm not crazy about|not feeling|not loving] {-value}[, what else is there|, something else please]
  [ugh|oh god|please|for the last time|again|like I said][,|] [not|no|I don't want] {-value}
  [why would I want|why on earth would I pick|who wants|when did I ask for] {-value}[?|]
  [stop|quit|please stop] [suggesting|offering me|giving me|saying|showing me] {-value}
  [you keep saying|you keep offering|it keeps picking] {-value} [and I don't want it|but that's wrong|and it's no good]
  {-value} [sounds nice|looks good|is tempting|would be lovely] but [I can't|no|it won't work|not this time|it's not possible]
  [I like|I'd love|normally I'd take] {-value} but [not this time|I can't|not today|it isn't possible]
  [something|one|an option] [different from|different to|else than|that's not|unlike] {-value}
  [any|every|all the] [options|choices|ones] [except|but|bar|save|other than] {-value}
  [don't want|dont need|not interested in|can't do|not keen on|no good with|not happy with] {-value}
  {-value} [= no|- no|not ok|not wanted|no thanks|no good|nope|not for me]
  [under no circumstances|on no account|by no means|anything is better than|certainly never] {-value}
  [I wish it wasn't|it had better not be|it better not be|tell me it isn't|hopefully it won't be] {-value}
  [I've got a problem with|I have an issue with|I object to|I'm unhappy with|I can't cope with] {-value}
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
  [I didn't want|I didn't order|I never chose|I wasn't asking for] {-value}[,|] I [wanted|ordered|chose|asked for] {value}
  [it's|that's] {value} [I want|I need|I'm after][,|] not {-value}
  [I got|I received|they sent|you gave me] {-value} [when|and|though|even though] I [asked for|ordered|wanted|picked] {value}
  {value} [is right|is correct|is the one][,| and] {-value} [is wrong|isn't|is not]
  {-value} [is wrong|isn't right|is a typo][,|] [it should say|it's|should be|the right one is] {value}
  [I prefer|I'd take|I'd pick] {value} over {-value}
  [go with|pick|choose|book] {value} and [forget|skip|avoid|ignore|never mind] {-value}
  [forget|ignore|skip] {-value}[,|] [I want|just|it's] {value}

frame.replaced: |
  [upgrade|downgrade|bump|switch|move] [me|us|it|that] from {~value} to {value}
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
  [I'm|we're] [switching|changing|upgrading|downgrading] from {~value} [|over] to {value}
  [can I|I'd like to|please] [upgrade|downgrade|convert] from {~value} to {value}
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
  [can you|please|could you] make [it|that|the <slot_name>] {value} <st.instead_of> {~value}
  [put|use|book|enter] {value} [where I had|where it says|in place of|to replace] {~value}
  <st.can_you> substitute {value} for {~value}
  [take off|remove|drop|take out] {~value} and [put|add|use|make it|give me] {value} [instead|in its place]
  [I currently have|right now I've got|at the moment it's|you have me down for|my order says] {~value}[,| and| but] [I'd like to change to|I want to switch to|can that become|I'd like to swap it for] {value}
  [about|regarding|that] {~value}[,|] [can it be|could you change it to|make it|switch it to] {value} [instead|]
  [I'd like|I want|I need|can I get] {~value} [changed|switched|swapped|updated|amended] to {value}
  [I've|we've] [switched|changed|swapped] [from {~value} to {value}|to {value} from {~value}]
  [out with {~value}, in with {value}|{~value} out, {value} in]
  [previously|formerly|before|last time|old:] {~value}, [now|this time|from now on|new:] {value}
  {value} [now|from now on|this time], [previously|formerly|it was|last time it was] {~value}
  [yesterday|this morning|a minute ago|before] I [said|chose|asked for|gave you] {~value}[,| but] [I've changed my mind|I've had a rethink|things have changed][,|] [it's|make it|I want] {value}
  [I thought I wanted|I started with|initially I picked|my first choice was] {~value}[,| but] [I've decided on|I'm now going for|I'll switch to] {value}
  [my wife|my boss|the client|she] [wants|would like|asked for] {value} <st.instead_of> {~value}
  [would you mind|how about|what about|thinking of] [changing|switching|swapping] [from|] {~value} to {value}
  [how much is it to|what would it cost to|is there a fee to] <st.change> from {~value} to {value}[?|]
  [rather than|instead of] [going with|having|keeping|using] {~value}[,|] [let's have|I'll take|let's use|we'll go with] {value}
  [let's|I'll|we'll] [go with|take|have] {value} [after all|then|this time] <st.instead_of> {~value}
  [could|can] {~value} be [changed to|swapped for|replaced with|switched to] {value}[?|]
  [fix|correct|edit] the <slot_name>[,|:] {~value} should [be|read|say] {value}
  [so|yeah|um|okay so] [I think|it's|we want] {~value} [uh|um|er|] [no|no wait|actually no|sorry] [it's|I mean|make it|] {value} [yeah|that's it|sorry|]
  [I'll have|I want|give me] {~value}[,|] [or no|or actually|oh wait|hmm no|no you know what][,|] {value} [is better|instead|then|]
  {~value}[,|.] [Sorry|Oops|No][,|] [wrong one|wrong <slot_name>|autocorrect|I misspoke|I got that wrong][,|.] {value}

frame.any: |
  2* <?value> {*value:[whichever|whatever|anything]} [you have|you've got|there is|is left|is quickest|has space|comes first|you think|is nearest|costs less|works best]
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
  [there's no|I don't have a|I haven't got a] {*value:[preferred|particular|specific|favourite] <slot_name>} [in mind|]
  [pick|choose|use|book] {*value:[any|whichever|whatever] <slot_name>} [you want|you like|for me|is easiest|]
  <?value> {*value:[I'm happy with anything|I'll take anything|happy with whatever|it's all good|all the same to me|I couldn't care less|dealer's choice]}
  <?value> {*value:[they're all fine|all of them work|both are fine|either is fine|any is fine|any will do]}
  {*value:[either|every] <slot_name>} [is fine|works|would do|suits me]
  [honestly|really|to be fair] the <slot_name> {*value:[is neither here nor there|is the least of my worries|can be anything|could be anything]}
  [I'm|we're] {*value:open to any <slot_name>}[| really| at this point]
  <?value> {*value:[anything|whatever|whichever]} [is fine|works|will do] <st.except> {-value}
  [as long as it's not|so long as it isn't|provided it's not] {-value}[,|] {*value:[I don't mind|I don't care|anything goes|any <slot_name>]}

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
  [is {value}|would {value} be] [a problem|too much to ask|out of the question|a bad idea][?|]
  [the only|the one] <slot_name> [that works|I want|I can do|I don't hate] is {value}
  [sorry|apologies|sorry for the wait|I'm afraid][,|] [it's|it has to be|the <slot_name> is] {value}
  [I suppose|I guess|I reckon] {value} [wouldn't hurt|isn't so bad|can't be that bad|isn't the worst idea]
  [there's no reason not to|it would be silly not to|I can't not|it'd be rude not to] [have|take|pick|go for] {value}
  [I never said no to|I didn't rule out|I didn't say I don't want|it's not that I don't like] {value}[, go ahead|, that's fine]
  [I won't settle for anything but|I wouldn't want anything other than|I don't need more than|no need for anything but] {value}
  [wouldn't|won't] {value} [be better|do|work]?
  [why isn't|how come there's no] {value} [listed|on there|showing]? [I want it|That's what I need]
  [you haven't run out of|you've not stopped doing|don't tell me you're out of] {value}[?| have you?|]
  [I can't wait for|I can't wait to try|I can't get enough of|couldn't be happier with] {value}
  [not the other one|not that one|not the first one|not what you said][,|] {value}
  {value}[,|] [not the other one|not that one|not anything else|not whatever you said]
  [I don't need anything special|I'm not fussy|nothing fancy|nothing complicated][,|] just {value}
  [I haven't changed my mind|nothing's changed|no change there][,|] [it's still|still|I still want] {value}
  [I wasn't sure at first|I didn't like it before|I wasn't keen] but {value} [is fine|it is|has grown on me]
  [I don't know why|no idea why|not sure how] it didn't [take|save|accept] {value}[, try again|, that's what I want]
  [without a doubt|no doubt about it|no hesitation|no two ways about it][,|] {value}
  [do not|don't] [give me|send|book] anything [but|except|other than] {value}
  [forget that|ignore that|scrap that|cancel that|forget what I said|never mind that][,|] <st.yes_value>
  [I'm switching|I've switched|let's switch|I'll move|I'd like to upgrade|change] to {value}
  [the new|my new|the correct|the right] <slot_name> is {value}
  [cancel|check|confirm|look up] [the one|my order|the booking] with {value}
  [would you mind|do you mind|any objection] if [I had|we took|it was|I chose] {value}[?|]
  {value} [is the least bad|is better than nothing|is as good as any|is hard to beat|never fails|never disappoints]
