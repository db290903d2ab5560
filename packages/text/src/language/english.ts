/**
 * English function words, contractions (also as typed without the apostrophe) and conversational
 * filler. Words that can name a subject, such as "system", "work" or "time", are left out.
 */
export const ENGLISH = `
a an the this that these those such some any each every either neither both all another other others
no none not nor only own same several various few fewer many much more most less least lot lots
i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
she her hers herself it its itself they them their theirs themselves one ones oneself thee thou thy
anybody anyone anything anywhere everybody everyone everything everywhere nobody nothing nowhere
somebody someone something somewhere somehow sometime sometimes somewhat anyhow anyway anyways anymore
who whom whose which what when where why how whoever whatever whichever whenever wherever however
whether whereas whereby wherein whereupon hereby herein herewith hereafter heretofore thereby therein
thereof thereto thereafter thereupon therefore thus hence hitherto
about above across after afterwards against along alongside amid among amongst around as at before
behind below beneath beside besides between beyond by despite down during except for from in inside
into near of off on onto out outside over per since than through throughout till to toward towards
under unless unlike until unto up upon versus via vs with within without regarding concerning
including according
and or but if because although though while whilst so yet then else also moreover furthermore
nevertheless nonetheless otherwise instead meanwhile accordingly consequently namely respectively
am is are was were be been being have has had having do does did doing done can cannot could may
might must shall should will would ought
ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mightn't mustn't needn't
shan't shouldn't wasn't weren't won't wouldn't i'm i've i'd i'll you're you've you'd you'll he'd
he'll she'd she'll it'd it'll we're we've we'd we'll they're they've they'd they'll that'd that'll
there'd there'll there're who'd who'll who're who've what're could've would've should've might've
must've y'all
aint arent cant couldnt didnt doesnt dont hadnt hasnt havent isnt shouldnt wasnt werent wont wouldnt
im ive youre youve youll theyre theyve weve hes shes thats theres whats ll ve re
here there now again ago ahead almost already always away back ever never often once twice soon still
later far further together too very quite rather just even enough indeed perhaps maybe really
actually basically certainly clearly completely definitely entirely especially essentially exactly
extremely fairly frankly generally honestly largely likely literally mainly merely mostly nearly
obviously particularly possibly pretty probably seriously simply surely totally truly usually
apparently absolutely currently recently finally unfortunately hopefully
get gets got gotten getting go goes going gone went come comes came coming make makes made making
take takes took taken taking give gives gave given giving put puts putting let lets say says said
saying tell tells told see sees saw seen seeing seem seems seemed know knows knew known think thinks
thought want wants wanted try tries tried trying use uses used using become becomes became becoming
able like well sure thing things stuff way ways bit kinda sorta gonna gotta wanna guess
two three four five six seven eight nine ten first second third last next
yes yeah yep nope ok okay oh ah eh uh um hmm hey hi hello please thanks thank lol btw imo imho idk
dunno na etc eg ie e.g. i.e. a.m. p.m. p.s. n.a. a.k.a. et al mr mrs ms
`;
