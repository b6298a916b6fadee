# Model-written.
title: {de: Die vier Fälle, en: The four cases, pt: Os quatro casos}
subject: german
languages: [de]
concepts: [german_cases]
grades: [4, 8]
---
items:
- id: tick
  grades: [4, 8]
  concepts: [german_cases]
  bloom: Understand
  stem: In welchem Fall steht die fett gedruckte Wortgruppe?
  pick: 3
  parts:
  - prompt: Ich suche **den Schlüssel**.
    right: Akkusativ (4. Fall)
    wrong: [Nominativ (1. Fall), Genitiv (2. Fall), Dativ (3. Fall)]
    steps: ['Wen oder was suche ich?']
  - prompt: Wir pflanzen **einen Baum**.
    right: Akkusativ (4. Fall)
    wrong: [Nominativ (1. Fall), Genitiv (2. Fall), Dativ (3. Fall)]
    steps: ['Wen oder was pflanzen wir?']
  - prompt: Heute kommt **mein Onkel**.
    right: Nominativ (1. Fall)
    wrong: [Genitiv (2. Fall), Dativ (3. Fall), Akkusativ (4. Fall)]
    steps: ['Wer oder was kommt heute?']
  - prompt: Wir helfen **dem Nachbarn**.
    right: Dativ (3. Fall)
    wrong: [Nominativ (1. Fall), Genitiv (2. Fall), Akkusativ (4. Fall)]
    steps: ['Wem helfen wir?']
  - prompt: Jan besucht **seine Tante**.
    right: Akkusativ (4. Fall)
    wrong: [Nominativ (1. Fall), Genitiv (2. Fall), Dativ (3. Fall)]
    steps: ['Wen oder was besucht Jan?']
  - prompt: '**Der Hund** bellt laut.'
    right: Nominativ (1. Fall)
    wrong: [Genitiv (2. Fall), Dativ (3. Fall), Akkusativ (4. Fall)]
    steps: ['Wer oder was bellt laut?']
  - prompt: Das Dach **des Hauses** ist rot.
    right: Genitiv (2. Fall)
    wrong: [Nominativ (1. Fall), Dativ (3. Fall), Akkusativ (4. Fall)]
    steps: ['Wessen Dach ist rot?']
  - prompt: Im Stall steht **ein Pferd**.
    right: Nominativ (1. Fall)
    wrong: [Genitiv (2. Fall), Dativ (3. Fall), Akkusativ (4. Fall)]
    steps: ['Wer oder was steht im Stall?']
  - prompt: Das Fell **des Bären** ist dicht.
    right: Genitiv (2. Fall)
    wrong: [Nominativ (1. Fall), Dativ (3. Fall), Akkusativ (4. Fall)]
    steps: ['Wessen Fell ist dicht?']
  - prompt: Lisa winkt **den Gästen**.
    right: Dativ (3. Fall)
    wrong: [Nominativ (1. Fall), Genitiv (2. Fall), Akkusativ (4. Fall)]
    steps: ['Wem winkt Lisa?']
  - prompt: Ich finde die Brille **meines Opas**.
    right: Genitiv (2. Fall)
    wrong: [Nominativ (1. Fall), Dativ (3. Fall), Akkusativ (4. Fall)]
    steps: ['Wessen Brille finde ich?']
  - prompt: Der Ball gehört **einem Mädchen**.
    right: Dativ (3. Fall)
    wrong: [Nominativ (1. Fall), Genitiv (2. Fall), Akkusativ (4. Fall)]
    steps: ['Wem gehört der Ball?']
- id: name
  grades: [4, 8]
  concepts: [german_cases]
  bloom: Analyze
  type: short_answer
  stem: Bestimme den Fall der fett gedruckten Wortgruppe.
  pick: 4
  parts:
  - prompt: Das Nest **des Storches** ist leer.
    answer: Genitiv
    alternatives: [2. Fall, Wessen-Fall, Wes-Fall]
    steps: ['Wessen Nest ist leer?']
  - prompt: Er erzählt **den Kindern** ein Märchen.
    answer: Dativ
    alternatives: [3. Fall, Wem-Fall]
    steps: ['Wem erzählt er ein Märchen?']
  - prompt: Wir begegnen **einem Wanderer**.
    answer: Dativ
    alternatives: [3. Fall, Wem-Fall]
    steps: ['Wem begegnen wir?']
  - prompt: Der Tierarzt impft **das Kalb**.
    answer: Akkusativ
    alternatives: [4. Fall, Wen-Fall]
    steps: ['Wen oder was impft der Tierarzt?']
  - prompt: Ich schenke dir **eine Kette**.
    answer: Akkusativ
    alternatives: [4. Fall, Wen-Fall]
    steps: ['Wen oder was schenke ich dir?']
  - prompt: Wir gießen **die Blumen**.
    answer: Akkusativ
    alternatives: [4. Fall, Wen-Fall]
    steps: ['Wen oder was gießen wir?']
  - prompt: '**Das Fenster** putzt der Hausmeister.'
    answer: Akkusativ
    alternatives: [4. Fall, Wen-Fall]
    steps: ['Wen oder was putzt der Hausmeister?']
  - prompt: Der Motor **des Busses** brummt.
    answer: Genitiv
    alternatives: [2. Fall, Wessen-Fall, Wes-Fall]
    steps: ['Wessen Motor brummt?']
  - prompt: '**Den Film** kenne ich schon.'
    answer: Akkusativ
    alternatives: [4. Fall, Wen-Fall]
    steps: ['Wen oder was kenne ich schon?']
  - prompt: Dem Kind schmeckt **das Eis**.
    answer: Nominativ
    alternatives: [1. Fall, Wer-Fall]
    steps: ['Wer oder was schmeckt dem Kind?']
  - prompt: '**Dem Torwart** gelingt heute alles.'
    answer: Dativ
    alternatives: [3. Fall, Wem-Fall]
    steps: ['Wem gelingt heute alles?']
  - prompt: Den Kuchen backt **meine Schwester**.
    answer: Nominativ
    alternatives: [1. Fall, Wer-Fall]
    steps: ['Wer oder was backt den Kuchen?']
  - prompt: Die Jacke passt **meiner Mutter**.
    answer: Dativ
    alternatives: [3. Fall, Wem-Fall]
    steps: ['Wem passt die Jacke?']
  - prompt: Das Lachen **der Kinder** steckt an.
    answer: Genitiv
    alternatives: [2. Fall, Wessen-Fall, Wes-Fall]
    steps: ['Wessen Lachen steckt an?']
  - prompt: Am Himmel leuchtet **der Mond**.
    answer: Nominativ
    alternatives: [1. Fall, Wer-Fall]
    steps: ['Wer oder was leuchtet am Himmel?']
  - prompt: Die Tasche **der Lehrerin** ist schwer.
    answer: Genitiv
    alternatives: [2. Fall, Wessen-Fall, Wes-Fall]
    steps: ['Wessen Tasche ist schwer?']
  - prompt: Ich danke **der Verkäuferin**.
    answer: Dativ
    alternatives: [3. Fall, Wem-Fall]
    steps: ['Wem danke ich?']
  - prompt: '**Die Vögel** ziehen nach Süden.'
    answer: Nominativ
    alternatives: [1. Fall, Wer-Fall]
    steps: ['Wer oder was zieht nach Süden?']
  - prompt: Die Stimme **einer Frau** ertönt.
    answer: Genitiv
    alternatives: [2. Fall, Wessen-Fall, Wes-Fall]
    steps: ['Wessen Stimme ertönt?']
  - prompt: Morgen beginnt **das Turnier**.
    answer: Nominativ
    alternatives: [1. Fall, Wer-Fall]
    steps: ['Wer oder was beginnt morgen?']
- id: ask
  grades: [4, 8]
  concepts: [german_cases]
  bloom: Analyze
  type: short_answer
  stem: Frage nach der fett gedruckten Wortgruppe. Schreibe die ganze Frage und den Fall auf.
  pick: 3
  parts:
  - prompt: Opa gibt **den Hühnern** Futter.
    answer: Wem gibt Opa Futter? – Dativ
    alternatives: [3. Fall, Wem-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Mila antwortet **dem Trainer**.
    answer: Wem antwortet Mila? – Dativ
    alternatives: [3. Fall, Wem-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Der Koch schneidet **eine Zwiebel**.
    answer: Wen oder was schneidet der Koch? – Akkusativ
    alternatives: [4. Fall, Wen-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: '**Die Pilotin** begrüßt den Gast.'
    answer: Wer oder was begrüßt den Gast? – Nominativ
    alternatives: [1. Fall, Wer-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Nachts heult **der Wolf**.
    answer: Wer oder was heult nachts? – Nominativ
    alternatives: [1. Fall, Wer-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Das Auto **meiner Tante** ist neu.
    answer: Wessen Auto ist neu? – Genitiv
    alternatives: [2. Fall, Wessen-Fall, Wes-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Das Lied gefällt **der Sängerin**.
    answer: Wem gefällt das Lied? – Dativ
    alternatives: [3. Fall, Wem-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Ida repariert **das Fahrrad**.
    answer: Wen oder was repariert Ida? – Akkusativ
    alternatives: [4. Fall, Wen-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Im Hafen liegt **ein Segelboot**.
    answer: Wer oder was liegt im Hafen? – Nominativ
    alternatives: [1. Fall, Wer-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: '**Den Wecker** hört Paula nicht.'
    answer: Wen oder was hört Paula nicht? – Akkusativ
    alternatives: [4. Fall, Wen-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Den Dieb fasst **die Polizei**.
    answer: Wer oder was fasst den Dieb? – Nominativ
    alternatives: [1. Fall, Wer-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Der Hut **des Zauberers** wackelt.
    answer: Wessen Hut wackelt? – Genitiv
    alternatives: [2. Fall, Wessen-Fall, Wes-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Die Krone **des Königs** glänzt.
    answer: Wessen Krone glänzt? – Genitiv
    alternatives: [2. Fall, Wessen-Fall, Wes-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Der Schäfer zählt **seine Schafe**.
    answer: Wen oder was zählt der Schäfer? – Akkusativ
    alternatives: [4. Fall, Wen-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Die Trikots **der Spieler** sind nass.
    answer: Wessen Trikots sind nass? – Genitiv
    alternatives: [2. Fall, Wessen-Fall, Wes-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
  - prompt: Deniz vertraut **seinem Freund**.
    answer: Wem vertraut Deniz? – Dativ
    alternatives: [3. Fall, Wem-Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiger Fall, je 1 Punkt', points: 2}
- id: article
  grades: [4, 8]
  concepts: [german_cases]
  bloom: Apply
  stem: Setze den bestimmten Artikel im richtigen Fall ein.
  pick: 4
  parts:
  - prompt: Wir gratulieren ___ Siegerin.
    answer: der
    steps: [Dativ (3. Fall)]
  - prompt: Ich füttere ___ Goldfisch.
    answer: den
    steps: [Akkusativ (4. Fall)]
  - prompt: Am Bahnsteig hält ___ Zug.
    answer: der
    steps: [Nominativ (1. Fall)]
  - prompt: Die Mütze gehört ___ Mann.
    answer: dem
    steps: [Dativ (3. Fall)]
  - prompt: Das Ende ___ Geschichte ist lustig.
    answer: der
    steps: [Genitiv (2. Fall)]
  - prompt: Der Ausflug gefällt ___ Schülern.
    answer: den
    steps: [Dativ (3. Fall)]
  - prompt: Der Brei schmeckt ___ Baby.
    answer: dem
    steps: [Dativ (3. Fall)]
  - prompt: Oma liest ___ Zeitung.
    answer: die
    steps: [Akkusativ (4. Fall)]
  - prompt: Die Tür ___ Autos klemmt.
    answer: des
    steps: [Genitiv (2. Fall)]
  - prompt: Heute scheint ___ Sonne.
    answer: die
    steps: [Nominativ (1. Fall)]
  - prompt: Die Mähne ___ Pferdes ist lang.
    answer: des
    steps: [Genitiv (2. Fall)]
  - prompt: Um zehn Uhr öffnet ___ Schwimmbad.
    answer: das
    steps: [Nominativ (1. Fall)]
  - prompt: Ich spitze ___ Bleistift.
    answer: den
    steps: [Akkusativ (4. Fall)]
  - prompt: Der Schiedsrichter hilft ___ Spielerin.
    answer: der
    steps: [Dativ (3. Fall)]
  - prompt: Wir decken ___ Tisch.
    answer: den
    steps: [Akkusativ (4. Fall)]
  - prompt: Der Griff ___ Koffers ist kaputt.
    answer: des
    steps: [Genitiv (2. Fall)]
  - prompt: Im Garten blüht ___ Kirschbaum.
    answer: der
    steps: [Nominativ (1. Fall)]
  - prompt: Ben wirft ___ Ball ins Tor.
    answer: den
    steps: [Akkusativ (4. Fall)]
- id: form
  grades: [4, 8]
  concepts: [german_cases]
  bloom: Apply
  stem: Setze die Wortgruppe aus der Klammer im richtigen Fall ein.
  pick: 3
  parts:
  - prompt: Die Hose passt ___. (deine Schwester)
    answer: deiner Schwester
    steps: [Dativ (3. Fall)]
  - prompt: Der Rüssel ___ ist lang. (der Elefant)
    answer: des Elefanten
    steps: [Genitiv (2. Fall)]
  - prompt: Ich vermisse ___. (mein Freund)
    answer: meinen Freund
    steps: [Akkusativ (4. Fall)]
  - prompt: Ich leihe ___ ein Buch. (mein Bruder)
    answer: meinem Bruder
    steps: [Dativ (3. Fall)]
  - prompt: Das Haus gehört ___. (eine Ärztin)
    answer: einer Ärztin
    steps: [Dativ (3. Fall)]
  - prompt: Das Zimmer ___ ist hell. (mein Vater)
    answer: meines Vaters
    steps: [Genitiv (2. Fall)]
  - prompt: Die Flügel ___ sind breit. (der Adler)
    answer: des Adlers
    steps: [Genitiv (2. Fall)]
  - prompt: Sie trägt ___. (ein Helm)
    answer: einen Helm
    steps: [Akkusativ (4. Fall)]
  - prompt: Der Clown winkt ___. (die Kinder)
    answer: den Kindern
    steps: [Dativ (3. Fall)]
  - prompt: Die Seiten ___ sind bunt. (das Heft)
    answer: des Heftes
    alternatives: [des Hefts]
    steps: [Genitiv (2. Fall)]
  - prompt: Er fragt ___. (sein Lehrer)
    answer: seinen Lehrer
    steps: [Akkusativ (4. Fall)]
  - prompt: Der Duft ___ ist süß. (die Rose)
    answer: der Rose
    steps: [Genitiv (2. Fall)]
  - prompt: Wir folgen ___. (der Wegweiser)
    answer: dem Wegweiser
    steps: [Dativ (3. Fall)]
  - prompt: Wir bauen ___. (ein Schneemann)
    answer: einen Schneemann
    steps: [Akkusativ (4. Fall)]
- id: decline
  grades: [4, 8]
  concepts: [german_cases]
  bloom: Apply
  reveals: [forms]
  stem: Setze die Wortgruppe in den verlangten Fall.
  pick: 4
  parts:
  - {prompt: '**ein Vogel** im Genitiv: ___', answer: eines Vogels}
  - {prompt: '**die Lampen** im Genitiv: ___', answer: der Lampen}
  - {prompt: '**ein Messer** im Dativ: ___', answer: einem Messer}
  - {prompt: '**der Löffel** im Dativ: ___', answer: dem Löffel}
  - {prompt: '**der Stuhl** im Akkusativ: ___', answer: den Stuhl}
  - {prompt: '**das Ufer** im Genitiv: ___', answer: des Ufers}
  - {prompt: '**ein Apfel** im Akkusativ: ___', answer: einen Apfel}
  - {prompt: '**ein Mantel** im Akkusativ: ___', answer: einen Mantel}
  - {prompt: '**der Garten** im Genitiv: ___', answer: des Gartens}
  - {prompt: '**der Löwe** im Akkusativ: ___', answer: den Löwen}
  - {prompt: '**die Wolke** im Genitiv: ___', answer: der Wolke}
  - {prompt: '**das Kissen** im Dativ: ___', answer: dem Kissen}
  - {prompt: '**die Insel** im Dativ: ___', answer: der Insel}
  - {prompt: '**die Berge** im Dativ: ___', answer: den Bergen}
  - {prompt: '**die Bücher** im Dativ: ___', answer: den Büchern}
  - {prompt: '**eine Kerze** im Dativ: ___', answer: einer Kerze}
- id: match
  grades: [4, 8]
  concepts: [german_cases]
  bloom: Analyze
  stem: Ordne jeder Wortgruppe des Satzes ihren Fall zu.
  pick: 1
  parts:
  - prompt: Dem Prinzen verrät die Fee den Namen des Drachen.
    pairs:
    - [die Fee, Nominativ (1. Fall)]
    - [des Drachen, Genitiv (2. Fall)]
    - [Dem Prinzen, Dativ (3. Fall)]
    - [den Namen, Akkusativ (4. Fall)]
  - prompt: Der Sohn des Bäckers bringt der Kundin ein Brot.
    pairs:
    - [Der Sohn, Nominativ (1. Fall)]
    - [des Bäckers, Genitiv (2. Fall)]
    - [der Kundin, Dativ (3. Fall)]
    - [ein Brot, Akkusativ (4. Fall)]
  - prompt: Die Lehrerin erklärt den Kindern die Regeln des Spiels.
    pairs:
    - [Die Lehrerin, Nominativ (1. Fall)]
    - [des Spiels, Genitiv (2. Fall)]
    - [den Kindern, Dativ (3. Fall)]
    - [die Regeln, Akkusativ (4. Fall)]
  - prompt: Ein Matrose reicht dem Gast das Fernglas des Kapitäns.
    pairs:
    - [Ein Matrose, Nominativ (1. Fall)]
    - [des Kapitäns, Genitiv (2. Fall)]
    - [dem Gast, Dativ (3. Fall)]
    - [das Fernglas, Akkusativ (4. Fall)]
  - prompt: Den Besuchern zeigt die Leiterin des Museums einen Schatz.
    pairs:
    - [die Leiterin, Nominativ (1. Fall)]
    - [des Museums, Genitiv (2. Fall)]
    - [Den Besuchern, Dativ (3. Fall)]
    - [einen Schatz, Akkusativ (4. Fall)]
  - prompt: Der Freund meiner Schwester leiht dem Nachbarn eine Leiter.
    pairs:
    - [Der Freund, Nominativ (1. Fall)]
    - [meiner Schwester, Genitiv (2. Fall)]
    - [dem Nachbarn, Dativ (3. Fall)]
    - [eine Leiter, Akkusativ (4. Fall)]
  - prompt: Die Tochter der Nachbarin schenkt dem Jungen eine Muschel.
    pairs:
    - [Die Tochter, Nominativ (1. Fall)]
    - [der Nachbarin, Genitiv (2. Fall)]
    - [dem Jungen, Dativ (3. Fall)]
    - [eine Muschel, Akkusativ (4. Fall)]
  - prompt: Der Siegerin überreicht der Chef des Vereins den Pokal.
    pairs:
    - [der Chef, Nominativ (1. Fall)]
    - [des Vereins, Genitiv (2. Fall)]
    - [Der Siegerin, Dativ (3. Fall)]
    - [den Pokal, Akkusativ (4. Fall)]
- id: claim
  grades: [4, 8]
  concepts: [german_cases]
  bloom: Analyze
  stem: In Klammern steht ein Fall. Ist die fett gedruckte Wortgruppe damit richtig bestimmt?
  pick: 4
  parts:
  - prompt: Der Napf **der Katze** ist leer. (Dativ)
    holds: false
    steps: ['Wessen Napf ist leer? – Genitiv']
  - prompt: '**Den Rasen** mäht mein Vater. (Nominativ)'
    holds: false
    steps: ['Wen oder was mäht mein Vater? – Akkusativ']
  - prompt: Sie hilft **den Fahrgästen**. (Akkusativ)
    holds: false
    steps: ['Wem hilft sie? – Dativ']
  - prompt: Im Ofen liegt **eine Pizza**. (Nominativ)
    holds: true
    steps: ['Wer oder was liegt im Ofen? – Nominativ']
  - prompt: Der Schirm **der Dame** ist gelb. (Genitiv)
    holds: true
    steps: ['Wessen Schirm ist gelb? – Genitiv']
  - prompt: Wir applaudieren **den Tänzern**. (Dativ)
    holds: true
    steps: ['Wem applaudieren wir? – Dativ']
  - prompt: Der Ring gehört **der Königin**. (Genitiv)
    holds: false
    steps: ['Wem gehört der Ring? – Dativ']
  - prompt: Wir loben **den Koch**. (Dativ)
    holds: false
    steps: ['Wen oder was loben wir? – Akkusativ']
  - prompt: '**Der Biber** baut einen Damm. (Nominativ)'
    holds: true
    steps: ['Wer oder was baut einen Damm? – Nominativ']
  - prompt: Ich pflücke **die Kirschen**. (Nominativ)
    holds: false
    steps: ['Wen oder was pflücke ich? – Akkusativ']
  - prompt: Das Horn **des Stiers** ist spitz. (Genitiv)
    holds: true
    steps: ['Wessen Horn ist spitz? – Genitiv']
  - prompt: Er hackt **das Holz**. (Akkusativ)
    holds: true
    steps: ['Wen oder was hackt er? – Akkusativ']
  - prompt: Ich glaube **der Zeugin**. (Dativ)
    holds: true
    steps: ['Wem glaube ich? – Dativ']
  - prompt: Das Kleid steht **der Braut** gut. (Nominativ)
    holds: false
    steps: ['Wem steht das Kleid gut? – Dativ']
  - prompt: '**Den Witz** verstehe ich nicht. (Akkusativ)'
    holds: true
    steps: ['Wen oder was verstehe ich nicht? – Akkusativ']
  - prompt: Am Zaun lehnt **ein Fahrrad**. (Akkusativ)
    holds: false
    steps: ['Wer oder was lehnt am Zaun? – Nominativ']
- id: preposition
  grades: [5, 8]
  concepts: [german_cases]
  bloom: Analyze
  stem: Setze die Wortgruppe in der richtigen Form ein. Nenne in der zweiten Lücke den Fall.
  pick: 3
  parts:
  - prompt: 'Sie übernachtet bei ___. (ihre beste Freundin) Fall: ___'
    answer: ihrer besten Freundin; Dativ
    alternatives: [ihrer besten Freundin; 3. Fall]
    steps: [Nach „bei“ steht der Dativ.]
  - prompt: 'Geh nicht ohne ___. (dein warmer Schal) Fall: ___'
    answer: deinen warmen Schal; Akkusativ
    alternatives: [deinen warmen Schal; 4. Fall]
    steps: [Nach „ohne“ steht der Akkusativ.]
  - prompt: 'Das Paket ist für ___. (mein kleiner Cousin) Fall: ___'
    answer: meinen kleinen Cousin; Akkusativ
    alternatives: [meinen kleinen Cousin; 4. Fall]
    steps: [Nach „für“ steht der Akkusativ.]
  - prompt: 'Stell die Vase auf ___. (der runde Tisch) Fall: ___'
    answer: den runden Tisch; Akkusativ
    alternatives: [den runden Tisch; 4. Fall]
    steps: ['Auf die Frage „Wohin?“ steht der Akkusativ.']
  - prompt: 'Bleibt innerhalb ___. (die weiße Linie) Fall: ___'
    answer: der weißen Linie; Genitiv
    alternatives: [der weißen Linie; 2. Fall]
    steps: [Nach „innerhalb“ steht der Genitiv.]
  - prompt: 'Wir fahren mit ___. (der alte Bus) Fall: ___'
    answer: dem alten Bus; Dativ
    alternatives: [dem alten Bus; 3. Fall]
    steps: [Nach „mit“ steht der Dativ.]
  - prompt: 'Er läuft durch ___. (der dunkle Tunnel) Fall: ___'
    answer: den dunklen Tunnel; Akkusativ
    alternatives: [den dunklen Tunnel; 4. Fall]
    steps: [Nach „durch“ steht der Akkusativ.]
  - prompt: 'Sie wohnt außerhalb ___. (die große Stadt) Fall: ___'
    answer: der großen Stadt; Genitiv
    alternatives: [der großen Stadt; 2. Fall]
    steps: [Nach „außerhalb“ steht der Genitiv.]
  - prompt: 'Die Katze schläft auf ___. (das weiche Kissen) Fall: ___'
    answer: dem weichen Kissen; Dativ
    alternatives: [dem weichen Kissen; 3. Fall]
    steps: ['Auf die Frage „Wo?“ steht der Dativ.']
  - prompt: 'Wir spielen gegen ___. (ein starker Gegner) Fall: ___'
    answer: einen starken Gegner; Akkusativ
    alternatives: [einen starken Gegner; 4. Fall]
    steps: [Nach „gegen“ steht der Akkusativ.]
  - prompt: 'Ich komme aus ___. (ein kleines Dorf) Fall: ___'
    answer: einem kleinen Dorf; Dativ
    alternatives: [einem kleinen Dorf; 3. Fall]
    steps: [Nach „aus“ steht der Dativ.]
  - prompt: 'Die Hütte liegt oberhalb ___. (der steile Felsen) Fall: ___'
    answer: des steilen Felsens; Genitiv
    alternatives: [des steilen Felsens; 2. Fall]
    steps: [Nach „oberhalb“ steht der Genitiv.]
- id: error
  grades: [4, 8]
  concepts: [german_cases]
  bloom: Evaluate
  type: error_analysis
  stem: Eine Wortgruppe steht im falschen Fall. Schreibe den Satz richtig auf. Begründe mit der passenden Frage und nenne den Fall.
  pick: 1
  parts:
  - prompt: Auf dem Ast sitzt einen Vogel.
    answer: 'Auf dem Ast sitzt ein Vogel. Man fragt: Wer oder was sitzt auf dem Ast? Also steht der Nominativ (1. Fall).'
    lines: 3
    rubric: [Satz berichtigt, Passende Frage gestellt, Richtigen Fall genannt]
  - prompt: Ich helfe meinen Vater.
    answer: 'Ich helfe meinem Vater. Man fragt: Wem helfe ich? Also steht der Dativ (3. Fall).'
    lines: 3
    rubric: [Satz berichtigt, Passende Frage gestellt, Richtigen Fall genannt]
  - prompt: Er dankt die Busfahrerin.
    answer: 'Er dankt der Busfahrerin. Man fragt: Wem dankt er? Also steht der Dativ (3. Fall).'
    lines: 3
    rubric: [Satz berichtigt, Passende Frage gestellt, Richtigen Fall genannt]
  - prompt: Die Leine dem Dackel ist rot.
    answer: 'Die Leine des Dackels ist rot. Man fragt: Wessen Leine ist rot? Also steht der Genitiv (2. Fall).'
    lines: 3
    rubric: [Satz berichtigt, Passende Frage gestellt, Richtigen Fall genannt]
  - prompt: Wir besuchen unserem Opa.
    answer: 'Wir besuchen unseren Opa. Man fragt: Wen oder was besuchen wir? Also steht der Akkusativ (4. Fall).'
    lines: 3
    rubric: [Satz berichtigt, Passende Frage gestellt, Richtigen Fall genannt]
  - prompt: Ich packe mein Rucksack.
    answer: 'Ich packe meinen Rucksack. Man fragt: Wen oder was packe ich? Also steht der Akkusativ (4. Fall).'
    lines: 3
    rubric: [Satz berichtigt, Passende Frage gestellt, Richtigen Fall genannt]
  - prompt: Der Roller gehört den Mann.
    answer: 'Der Roller gehört dem Mann. Man fragt: Wem gehört der Roller? Also steht der Dativ (3. Fall).'
    lines: 3
    rubric: [Satz berichtigt, Passende Frage gestellt, Richtigen Fall genannt]
  - prompt: Sie kauft ein Pullover.
    answer: 'Sie kauft einen Pullover. Man fragt: Wen oder was kauft sie? Also steht der Akkusativ (4. Fall).'
    lines: 3
    rubric: [Satz berichtigt, Passende Frage gestellt, Richtigen Fall genannt]
- id: same_form
  grades: [4, 8]
  concepts: [german_cases]
  bloom: Evaluate
  type: justify
  stem: Die fett gedruckten Wortgruppen sehen gleich aus. Stehen sie im selben Fall? Begründe mit Fragen und nenne die Fälle.
  pick: 1
  parts:
  - prompt: '(1) Er wäscht **das Auto**.


      (2) Vor dem Haus parkt **das Auto**.'
    answer: Nein. (1) Wen oder was wäscht er? – Akkusativ. (2) Wer oder was parkt vor dem Haus? – Nominativ.
    lines: 4
    rubric: [Passende Frage zu Satz 1, Fall in Satz 1, Passende Frage zu Satz 2, Fall in Satz 2]
  - prompt: '(1) Wir helfen **der Försterin**.


      (2) Der Hund gehorcht **der Försterin**.'
    answer: Ja. (1) Wem helfen wir? – Dativ. (2) Wem gehorcht der Hund? – Dativ.
    lines: 4
    rubric: [Passende Frage zu Satz 1, Fall in Satz 1, Passende Frage zu Satz 2, Fall in Satz 2]
  - prompt: '(1) Der Pinsel **der Malerin** tropft.


      (2) Wir danken **der Malerin**.'
    answer: Nein. (1) Wessen Pinsel tropft? – Genitiv. (2) Wem danken wir? – Dativ.
    lines: 4
    rubric: [Passende Frage zu Satz 1, Fall in Satz 1, Passende Frage zu Satz 2, Fall in Satz 2]
  - prompt: '(1) Ich schreibe **meiner Oma**.


      (2) Der Garten **meiner Oma** ist groß.'
    answer: Nein. (1) Wem schreibe ich? – Dativ. (2) Wessen Garten ist groß? – Genitiv.
    lines: 4
    rubric: [Passende Frage zu Satz 1, Fall in Satz 1, Passende Frage zu Satz 2, Fall in Satz 2]
  - prompt: '(1) Dort grast **die Ziege**.


      (2) Ich streichle **die Ziege**.'
    answer: Nein. (1) Wer oder was grast dort? – Nominativ. (2) Wen oder was streichle ich? – Akkusativ.
    lines: 4
    rubric: [Passende Frage zu Satz 1, Fall in Satz 1, Passende Frage zu Satz 2, Fall in Satz 2]
  - prompt: '(1) Ich lese **das Buch**.


      (2) Morgen kaufst du **das Buch**.'
    answer: Ja. (1) Wen oder was lese ich? – Akkusativ. (2) Wen oder was kaufst du morgen? – Akkusativ.
    lines: 4
    rubric: [Passende Frage zu Satz 1, Fall in Satz 1, Passende Frage zu Satz 2, Fall in Satz 2]
- id: own
  grades: [4, 8]
  concepts: [german_cases]
  bloom: Create
  type: short_answer
  stem: Bilde zwei eigene Sätze. Verwende die Wortgruppe darin in den verlangten Fällen und unterstreiche sie.
  pick: 1
  parts:
  - prompt: '**ein Maler**: im Dativ und im Akkusativ'
    answer: 'Zum Beispiel: Ich helfe **einem Maler**. Wir suchen **einen Maler**.'
    lines: 3
    rubric: [Richtige Form im Dativ, Der erste Satz ist sinnvoll und verlangt diesen Fall, Richtige Form im Akkusativ, Der zweite Satz
        ist sinnvoll und verlangt diesen Fall]
  - prompt: '**der Jäger**: im Genitiv und im Akkusativ'
    answer: 'Zum Beispiel: Der Hut **des Jägers** ist grün. Wir grüßen **den Jäger**.'
    lines: 3
    rubric: [Richtige Form im Genitiv, Der erste Satz ist sinnvoll und verlangt diesen Fall, Richtige Form im Akkusativ, Der zweite
        Satz ist sinnvoll und verlangt diesen Fall]
  - prompt: '**der Tiger**: im Genitiv und im Akkusativ'
    answer: 'Zum Beispiel: Das Fell **des Tigers** ist gestreift. Wir beobachten **den Tiger**.'
    lines: 3
    rubric: [Richtige Form im Genitiv, Der erste Satz ist sinnvoll und verlangt diesen Fall, Richtige Form im Akkusativ, Der zweite
        Satz ist sinnvoll und verlangt diesen Fall]
  - prompt: '**die Reiterin**: im Genitiv und im Dativ'
    answer: 'Zum Beispiel: Der Helm **der Reiterin** ist schwarz. Ich winke **der Reiterin**.'
    lines: 3
    rubric: [Richtige Form im Genitiv, Der erste Satz ist sinnvoll und verlangt diesen Fall, Richtige Form im Dativ, Der zweite Satz
        ist sinnvoll und verlangt diesen Fall]
  - prompt: '**der Ritter**: im Genitiv und im Dativ'
    answer: 'Zum Beispiel: Das Schwert **des Ritters** ist schwer. Das Pferd gehört **dem Ritter**.'
    lines: 3
    rubric: [Richtige Form im Genitiv, Der erste Satz ist sinnvoll und verlangt diesen Fall, Richtige Form im Dativ, Der zweite Satz
        ist sinnvoll und verlangt diesen Fall]
  - prompt: '**mein Kater**: im Dativ und im Akkusativ'
    answer: 'Zum Beispiel: Das Futter schmeckt **meinem Kater**. Ich bürste **meinen Kater**.'
    lines: 3
    rubric: [Richtige Form im Dativ, Der erste Satz ist sinnvoll und verlangt diesen Fall, Richtige Form im Akkusativ, Der zweite Satz
        ist sinnvoll und verlangt diesen Fall]
