/** Function words and filler that the stopword package's lists lack. */
export const ADDED: Readonly<Record<string, string>> = {
  de: `laut derzeit zudem insgesamt zuletzt fast lassen lässt ließ geben gegeben liegt heißt hieß
    pro ebenfalls könnten könne müsse solle wolle dürfte wären sehen sieht stehen sogar zuvor eher
    gilt mehrere letzte letzten nächste nächsten zufolge zumindest eigentlich erstmals gebracht
    gekommen kamen demnach mittlerweile bekommen bleiben bleibt einfach hingegen trotz all meisten
    angesichts offenbar sagen innerhalb tatsächlich jedenfalls nämlich mindestens genau knapp beim
    ans aufs fürs vorm eh halt usw u.a. bzw ca etc bitte danke ziemlich sowohl weder obwohl falls sodass
    inzwischen deutlich erklärte erklärt betonte bezüglich hinsichtlich aufgrund neuer neues`,
  es: `unos unas es son era eran fue fueron ser sido siendo soy eres somos sea sean será serán sería
    está están estaba estaban estar estoy estamos estuvo ha han he has hemos hay había habían
    haber habrá haya hubo tiene tienen tengo tenemos tenía tener hace hacen hacer hizo puede pueden
    puedo podría debe deben va van voy vamos dijo dice este esta estos estas esto esa esas esos
    aquel aquella aquellos yo ellos ellas usted ustedes nosotros nosotras vosotros les os mis tus
    nuestro nuestra nuestros nuestras suyo suya todo toda todos todas otra otros otras mismo misma
    mismos mismas mucho mucha muchos muchas poca pocos algo algún alguna algunos algunas alguien nada
    nadie ningún ninguna cada tan tanto tal entre hacia según tras ante bajo mediante antes después
    si aunque pues sino mientras además así aquí allí ahí ahora entonces luego siempre nunca aún
    todavía solo sólo casi menos bien cómo cuándo dónde cuál cuales quién quienes cuyo dos tres vez`,
  fr: `cela ça celui celle ceux celles dont tout toute tous toutes très plus moins aussi alors donc
    car ni si comme quand lorsque puisque parce comment pourquoi quoi entre vers chez sous depuis
    avant après pendant contre selon dès jusque elles autre autres mêmes chaque quelque quelques
    plusieurs certains aucun aucune rien jamais toujours encore déjà bien peu beaucoup trop assez
    tant puis ainsi cependant toutefois là voici voilà oui non fait font fais faut peut peuvent peux
    pourrait doit doivent va vont vais dit deux trois lequel laquelle lesquels aujourd'hui vraiment`,
  it: `essere avere fare stata fatto può possono deve molto molta molti molte poco tutta
    tutte ogni altro altra altri altre stesso stessa quando mentre dopo prima poi ancora già sempre
    mai solo così però quindi perciò oppure senza fra verso qui qua là lì ora cosa quel quei quali
    qualche alcuni alcune niente nulla sì no due tre me te sé ce proprio davvero invece circa`,
  nl: `we jij jullie mijn jouw onze ons hen zich zelf deze die dit welke wel geen ook nog al alle
    alleen heel erg zeer veel meer minder tussen zonder tijdens volgens sinds omdat want maar toch
    hier daar waar wanneer waarom hoe hebben heeft had hadden worden wordt werd werden kunnen kan
    kon moeten moet zullen zal zou zouden gaan gaat komen komt maken weer echt gewoon twee drie`,
  pt: `é são era eram foi foram ser sido sendo sou somos seja sejam será serão seria está estão estava
    estavam estar estou estamos tem têm tenho temos tinha tinham ter teve há havia faz fazer fez
    pode podem deve vai vão vou disse diz uns todo toda todos todas tudo outro outra outros outras
    mesma muita muitas pouco algum alguma alguns algumas algo nada ninguém nenhum cada tão tanto
    sobre sob após antes desde contra durante porque pois porém embora enquanto onde aqui ali lá
    agora então ainda sempre nunca apenas assim bem menos sim neste nesta nesse nessa deste desta
    desse dessa dois duas três vez pra`,
  ru: `также который которая которое которые которого которой которому котором которым которых
    которыми которую однако её ещё всё ранее стал стала стало стали станет стать является являются
    являлся несколько один одна одно одного одной одном одним одну одних два две двух три трёх трех
    около против свой своя своё свое свои своего своей своему своём своем своим своих своими кроме
    среди пока сейчас затем назад вместе согласно числе течение ходе качестве связи будут буду
    будем очень другие других другого другим другая другое могут мог могла могли могу должен должна
    должны должно имеет имеют самый самым самых самая самое самые самой самого сама сами именно
    менее это эта этих этим этими этому те тех та ту то тому теми той такие таких таким такая такое
    такого какие каких весь вся всем всему всей всеми оно нём нем нему ею ими ними нам нами вами
    мной мою мои моё мое моей моего наш наша наше наши нашей нашего наших ваш ваша ваше ваши твой
    неё чём либо поэтому почему потому поскольку хотя причём причем просто вообще вполне снова
    сразу здесь туда откуда сколько столько каждый каждая каждого любой многие многих некоторые
    некоторых никто ничто нужно ко во со обо изо вне возле вокруг вместо помимо благодаря несмотря
    год года году годы годов годах лет время заявил заявила сообщил сообщила сообщает сообщили
    словам данным говорит говорится сказала отметил напомним частности впервые спасибо пожалуйста`,
  uk: `це цей ця ці цього цієї цьому цих який яка яке які якого якої яких якому також однак проте
    щоб якщо коли тому ще вже лише тільки дуже може можна має мають буде будуть є був була було
    були бути свій своя своє свої свого своєї своїх після перед між через під над при про для від
    до за із зі на не ні як що чи але або та ми ви він вона воно вони його її їх року році років`,
  ja: `一つ ひとつ 一種 一部 指す 呼ばれる 呼ぶ 言う いわれる われる 行う 行われる 持つ 含む 表す 置く 属する 異なる 用いる
    場合 現在 多い 多く 主に 一般 一般に 最も 以外 以上 以下 上の 通常 あるいは もしくは 若しくは 又は 及び 並びに ならびに
    および すなわち つまり いわゆる そして しかし だから ですが ました ません でした でしょう ください ている ています ていた
    てい される された されて という といった とても すごく ちょっと やはり たくさん いつも あまり ありがとう ござい ございます
    あります ありません なかった ならない できない について として による により における 対する 関する 思う 思い 思います
    私たち 自分 それら これら あらゆる さまざま 様々 いずれ なって かった`,
  zh: `我们 你们 他们 她们 它们 咱们 自己 大家 这个 那个 这些 那些 这样 那样 这种 那种 这里 那里 这是 这么 那么 什么 怎么
    怎样 如何 为何 为什么 哪些 哪里 多少 一个 一些 一种 一样 一直 一定 一下 一点 没有 不是 就是 还是 也是 都是 只是 但是
    可是 不过 而且 并且 或者 以及 因为 所以 因此 如果 虽然 然后 然而 于是 由于 对于 关于 为了 通过 根据 按照 随着 除了
    可以 可能 能够 应该 需要 不能 不会 不要 是否 已经 正在 曾经 将会 即将 仍然 还有 非常 十分 比较 特别 真的 其实 其中
    其他 所有 有些 很多 更多 之后 之前 之间 以后 以前 以上 以下 目前 现在 时候 进行 成为 作为 表示 认为 觉得 知道 的话
    我的 你的 他的 我們 你們 他們 這個 那個 這些 這樣 這種 這裡 什麼 怎麼 為什麼 一個 一種 沒有 還是 並且 因為 雖然 然後
    於是 由於 對於 關於 為了 通過 根據 能夠 應該 不會 已經 還有 比較 現在 時候 進行 成為 作為 認為 覺得 這 們 個 為 與 於
    將 将 被 以 从 從 而 但 其 所 要 能 让 讓 给 給 上 下 后 後`,
};

/** Words in the stopword package's lists that can name a subject. */
export const WITHDRAWN: Readonly<Record<string, string>> = {
  de: `ag beispiel dasein ehrlich ei ende ernst gott gut gute guter gutes hoch jahr jahre jahren
    kurz lang leicht mann mensch menschen mittel morgen ordnung recht rechte rechten rechter rechtes
    richtig sache satt schlecht schluss startseite suche tag tage tagen uhr wahr wissen zeit`,
  fr: 'été',
};
