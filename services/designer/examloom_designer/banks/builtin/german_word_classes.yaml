# Model-written.
title: {de: Wortarten, en: Word classes, pt: Classes de palavras}
subject: german
languages: [de]
concepts: [word_classes, german_nouns, german_verbs, german_adjectives, german_pronouns, german_particles]
grades: [2, 8]
---
items:
- id: sort_young
  grades: [2, 4]
  concepts: [word_classes]
  bloom: Analyze
  stem: Zu welcher Wortart gehört jedes Wort?
  pick: 1
  parts:
  - categories:
    - name: Nomen
      members: [LAMPE, MOND]
    - name: Verb
      members: [WEINT, KOCHT]
    - name: Adjektiv
      members: [DÜNN, SCHWER]
  - categories:
    - name: Nomen
      members: [HUND, GABEL]
    - name: Verb
      members: [LACHT, SINGT]
    - name: Adjektiv
      members: [KLEIN, MÜDE]
  - categories:
    - name: Nomen
      members: [VOGEL, HOSE]
    - name: Verb
      members: [SPIELT, GEHT]
    - name: Adjektiv
      members: [LUSTIG, HART]
  - categories:
    - name: Nomen
      members: [SCHUH, BIENE]
    - name: Verb
      members: [TRINKT, RUFT]
    - name: Adjektiv
      members: [NASS, KLUG]
  - categories:
    - name: Nomen
      members: [BLUME, TISCH]
    - name: Verb
      members: [MALT, RENNT]
    - name: Adjektiv
      members: [KALT, LEISE]
  - categories:
    - name: Nomen
      members: [BROT, ZIEGE]
    - name: Verb
      members: [TURNT, NÄHT]
    - name: Adjektiv
      members: [LANGSAM, NEU]
  - categories:
    - name: Nomen
      members: [WOLKE, KIND]
    - name: Verb
      members: [SCHLÄFT, BAUT]
    - name: Adjektiv
      members: [RUND, SAUER]
  - categories:
    - name: Nomen
      members: [APFEL, NASE]
    - name: Verb
      members: [LIEST, HÜPFT]
    - name: Adjektiv
      members: [WEICH, MUTIG]
- id: sort
  grades: [5, 8]
  concepts: [word_classes, german_pronouns, german_particles]
  bloom: Analyze
  stem: Ordne jedes Wort seiner Wortart zu.
  pick: 1
  parts:
  - categories:
    - name: Pronomen
      members: [ihn, niemand]
    - name: Präposition
      members: [hinter, durch]
    - name: Konjunktion
      members: [nachdem, bevor]
    - name: Adverb
      members: [manchmal, gern]
  - categories:
    - name: Pronomen
      members: [mir, dich]
    - name: Präposition
      members: [unter, in]
    - name: Konjunktion
      members: [sodass, sobald]
    - name: Adverb
      members: [damals, überall]
  - categories:
    - name: Pronomen
      members: [dir, jemand]
    - name: Präposition
      members: [neben, zwischen]
    - name: Konjunktion
      members: [falls, sowie]
    - name: Adverb
      members: [immer, oben]
  - categories:
    - name: Pronomen
      members: [wir, mich]
    - name: Präposition
      members: [mit, für]
    - name: Konjunktion
      members: [weil, oder]
    - name: Adverb
      members: [gestern, dort]
  - categories:
    - name: Pronomen
      members: [er, uns]
    - name: Präposition
      members: [von, wegen]
    - name: Konjunktion
      members: [sondern, ob]
    - name: Adverb
      members: [bald, draußen]
  - categories:
    - name: Pronomen
      members: [du, ihm]
    - name: Präposition
      members: [bei, ohne]
    - name: Konjunktion
      members: [und, dass]
    - name: Adverb
      members: [heute, oft]
  - categories:
    - name: Pronomen
      members: [ich, euch]
    - name: Präposition
      members: [aus, gegen]
    - name: Konjunktion
      members: [obwohl, wenn]
    - name: Adverb
      members: [hier, niemals]
- id: name_young
  grades: [2, 4]
  concepts: [word_classes]
  bloom: Analyze
  type: short_answer
  stem: Nomen, Verb, Adjektiv oder Artikel? Bestimme das fett gedruckte Wort.
  pick: 4
  parts:
  - prompt: Heute **regnet** es.
    answer: Verb
    alternatives: [Tunwort, Zeitwort]
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
  - prompt: '**Kleine** Katzen spielen.'
    answer: Adjektiv
    alternatives: [Wiewort, Eigenschaftswort]
    steps: ['Adjektive sagen, wie etwas ist.']
  - prompt: Er hat **lange** Haare.
    answer: Adjektiv
    alternatives: [Wiewort, Eigenschaftswort]
    steps: ['Adjektive sagen, wie etwas ist.']
  - prompt: Dort steht **ein** Baum.
    answer: Artikel
    alternatives: [Begleiter, Geschlechtswort]
    steps: [Artikel begleiten ein Nomen.]
  - prompt: '**Eine** Maus piepst.'
    answer: Artikel
    alternatives: [Begleiter, Geschlechtswort]
    steps: [Artikel begleiten ein Nomen.]
  - prompt: Ich hole **das** Heft.
    answer: Artikel
    alternatives: [Begleiter, Geschlechtswort]
    steps: [Artikel begleiten ein Nomen.]
  - prompt: Da kommt **der** Bus.
    answer: Artikel
    alternatives: [Begleiter, Geschlechtswort]
    steps: [Artikel begleiten ein Nomen.]
  - prompt: '**Kommst** du mit?'
    answer: Verb
    alternatives: [Tunwort, Zeitwort]
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
  - prompt: '**Die** Sonne scheint.'
    answer: Artikel
    alternatives: [Begleiter, Geschlechtswort]
    steps: [Artikel begleiten ein Nomen.]
  - prompt: '**Bienen** summen.'
    answer: Nomen
    alternatives: [Namenwort, Substantiv, Hauptwort]
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Ich mag **süße** Birnen.
    answer: Adjektiv
    alternatives: [Wiewort, Eigenschaftswort]
    steps: ['Adjektive sagen, wie etwas ist.']
  - prompt: Wir essen **Nudeln**.
    answer: Nomen
    alternatives: [Namenwort, Substantiv, Hauptwort]
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Das Gras ist **grün**.
    answer: Adjektiv
    alternatives: [Wiewort, Eigenschaftswort]
    steps: ['Adjektive sagen, wie etwas ist.']
  - prompt: Die Kinder **toben**.
    answer: Verb
    alternatives: [Tunwort, Zeitwort]
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
  - prompt: Der **Igel** schläft.
    answer: Nomen
    alternatives: [Namenwort, Substantiv, Hauptwort]
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Oma **backt** Kuchen.
    answer: Verb
    alternatives: [Tunwort, Zeitwort]
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
  - prompt: Der Tee ist **heiß**.
    answer: Adjektiv
    alternatives: [Wiewort, Eigenschaftswort]
    steps: ['Adjektive sagen, wie etwas ist.']
  - prompt: Ich habe **Hunger**.
    answer: Nomen
    alternatives: [Namenwort, Substantiv, Hauptwort]
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Der Hahn **kräht**.
    answer: Verb
    alternatives: [Tunwort, Zeitwort]
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
  - prompt: Das **Wasser** ist warm.
    answer: Nomen
    alternatives: [Namenwort, Substantiv, Hauptwort]
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
- id: name
  grades: [5, 8]
  concepts: [word_classes, german_pronouns, german_particles]
  bloom: Analyze
  type: short_answer
  stem: Bestimme die Wortart des fett gedruckten Wortes.
  pick: 4
  parts:
  - prompt: '**Hast** du den Zettel dabei?'
    answer: Verb
    alternatives: [Tunwort, Zeitwort]
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
  - prompt: Beim **Schwimmen** vergesse ich die Zeit.
    answer: Nomen
    alternatives: [Namenwort, Substantiv, Hauptwort]
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Wir treffen uns **abends**.
    answer: Adverb
    alternatives: [Umstandswort]
    steps: [Adverbien sind unveränderlich und können allein vor dem Prädikat stehen.]
  - prompt: Das Paket gehört **ihm**.
    answer: Pronomen
    alternatives: [Fürwort]
    steps: [Pronomen stehen für ein Nomen oder begleiten es.]
  - prompt: '**Vielleicht** schneit es bald.'
    answer: Adverb
    alternatives: [Umstandswort]
    steps: [Adverbien sind unveränderlich und können allein vor dem Prädikat stehen.]
  - prompt: Ihr **Mut** beeindruckt alle.
    answer: Nomen
    alternatives: [Namenwort, Substantiv, Hauptwort]
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Möchtest du Tee **oder** Saft?
    answer: Konjunktion
    alternatives: [Bindewort]
    steps: [Konjunktionen verbinden Wörter oder Sätze.]
  - prompt: Der Keller **ist** feucht.
    answer: Verb
    alternatives: [Tunwort, Zeitwort]
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
  - prompt: Er fragt, **ob** du mitkommst.
    answer: Konjunktion
    alternatives: [Bindewort]
    steps: [Konjunktionen verbinden Wörter oder Sätze.]
  - prompt: '**Jemand** hat geklingelt.'
    answer: Pronomen
    alternatives: [Fürwort]
    steps: [Pronomen stehen für ein Nomen oder begleiten es.]
  - prompt: Wir wünschen dir alles **Gute**.
    answer: Nomen
    alternatives: [Namenwort, Substantiv, Hauptwort]
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Wir brauchen **einen** Plan.
    answer: Artikel
    alternatives: [Begleiter, Geschlechtswort]
    steps: [Artikel begleiten ein Nomen.]
  - prompt: '**Trotz** des Regens spielen wir.'
    answer: Präposition
    alternatives: [Verhältniswort]
    steps: [Präpositionen bestimmen den Fall der zugehörigen Wortgruppe.]
  - prompt: Er öffnet **dem** Gast die Tür.
    answer: Artikel
    alternatives: [Begleiter, Geschlechtswort]
    steps: [Artikel begleiten ein Nomen.]
  - prompt: Die Katze liegt **unter** dem Bett.
    answer: Präposition
    alternatives: [Verhältniswort]
    steps: [Präpositionen bestimmen den Fall der zugehörigen Wortgruppe.]
  - prompt: Das war der **schönste** Tag.
    answer: Adjektiv
    alternatives: [Wiewort, Eigenschaftswort]
    steps: ['Adjektive sagen, wie etwas ist.']
  - prompt: Ich bleibe zu Hause, **weil** ich krank bin.
    answer: Konjunktion
    alternatives: [Bindewort]
    steps: [Konjunktionen verbinden Wörter oder Sätze.]
  - prompt: Der Trainer lobt **uns**.
    answer: Pronomen
    alternatives: [Fürwort]
    steps: [Pronomen stehen für ein Nomen oder begleiten es.]
  - prompt: '**Dort** beginnt der Wanderweg.'
    answer: Adverb
    alternatives: [Umstandswort]
    steps: [Adverbien sind unveränderlich und können allein vor dem Prädikat stehen.]
  - prompt: '**Nach** dem Essen gehen wir los.'
    answer: Präposition
    alternatives: [Verhältniswort]
    steps: [Präpositionen bestimmen den Fall der zugehörigen Wortgruppe.]
  - prompt: Sie trägt eine **gelbe** Jacke.
    answer: Adjektiv
    alternatives: [Wiewort, Eigenschaftswort]
    steps: ['Adjektive sagen, wie etwas ist.']
- id: find_young
  grades: [2, 4]
  concepts: [word_classes]
  bloom: Understand
  stem: Schreibe das Wort heraus, das zur Wortart in der Klammer gehört.
  pick: 3
  parts:
  - prompt: Das Pony frisst Heu. (Verb)
    answer: frisst
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
  - prompt: Wir hören Musik. (Nomen)
    answer: Musik
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Ich habe neue Stifte. (Adjektiv)
    answer: neue
    steps: ['Adjektive sagen, wie etwas ist.']
  - prompt: Das Messer ist scharf. (Adjektiv)
    answer: scharf
    steps: ['Adjektive sagen, wie etwas ist.']
  - prompt: Ein Kind winkt. (Verb)
    answer: winkt
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
  - prompt: Der Turm ist hoch. (Adjektiv)
    answer: hoch
    steps: ['Adjektive sagen, wie etwas ist.']
  - prompt: Die Zitrone ist gelb. (Adjektiv)
    answer: gelb
    steps: ['Adjektive sagen, wie etwas ist.']
  - prompt: Das Baby weint. (Nomen)
    answer: Baby
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Hier wächst ein Pilz. (Nomen)
    answer: Pilz
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Die Ente taucht. (Verb)
    answer: taucht
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
  - prompt: Der kalte Wind pfeift. (Nomen)
    answer: Wind
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Ich male ein Haus. (Nomen)
    answer: Haus
    steps: [Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Der dicke Kater gähnt. (Adjektiv)
    answer: dicke
    steps: ['Adjektive sagen, wie etwas ist.']
  - prompt: Der Frosch springt. (Verb)
    answer: springt
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
  - prompt: Papa schält eine Gurke. (Verb)
    answer: schält
    steps: ['Verben sagen, was jemand tut oder was geschieht.']
- id: find
  grades: [5, 8]
  concepts: [word_classes, german_particles]
  bloom: Understand
  stem: Schreibe das Wort heraus, das zur Wortart in der Klammer gehört.
  pick: 3
  parts:
  - prompt: Seit einer Woche schneit es. (Präposition)
    answer: Seit
    steps: [Präpositionen bestimmen den Fall der zugehörigen Wortgruppe.]
  - prompt: Die Kinder spielen draußen. (Adverb)
    answer: draußen
    steps: [Adverbien sind unveränderlich und können allein vor dem Prädikat stehen.]
  - prompt: Er übt, obwohl er müde ist. (Konjunktion)
    answer: obwohl
    steps: [Konjunktionen verbinden Wörter oder Sätze.]
  - prompt: Sie friert, denn es ist kalt. (Konjunktion)
    answer: denn
    steps: [Konjunktionen verbinden Wörter oder Sätze.]
  - prompt: Wir wandern durch den Wald. (Präposition)
    answer: durch
    steps: [Präpositionen bestimmen den Fall der zugehörigen Wortgruppe.]
  - prompt: Ich hoffe, dass du kommst. (Konjunktion)
    answer: dass
    steps: [Konjunktionen verbinden Wörter oder Sätze.]
  - prompt: Lea und Sami spielen Schach. (Konjunktion)
    answer: und
    steps: [Konjunktionen verbinden Wörter oder Sätze.]
  - prompt: Der Bus kommt sofort. (Adverb)
    answer: sofort
    steps: [Adverbien sind unveränderlich und können allein vor dem Prädikat stehen.]
  - prompt: Der Aufzug fährt abwärts. (Adverb)
    answer: abwärts
    steps: [Adverbien sind unveränderlich und können allein vor dem Prädikat stehen.]
  - prompt: Sie kam ohne ihren Bruder. (Präposition)
    answer: ohne
    steps: [Präpositionen bestimmen den Fall der zugehörigen Wortgruppe.]
  - prompt: Mein Opa angelt gern. (Adverb)
    answer: gern
    steps: [Adverbien sind unveränderlich und können allein vor dem Prädikat stehen.]
  - prompt: Gestern war ich krank. (Adverb)
    answer: Gestern
    steps: [Adverbien sind unveränderlich und können allein vor dem Prädikat stehen.]
  - prompt: Ruf an, wenn du Zeit hast. (Konjunktion)
    answer: wenn
    steps: [Konjunktionen verbinden Wörter oder Sätze.]
  - prompt: Der Schlüssel steckt in der Tür. (Präposition)
    answer: in
    steps: [Präpositionen bestimmen den Fall der zugehörigen Wortgruppe.]
  - prompt: Das Rad lehnt an der Mauer. (Präposition)
    answer: an
    steps: [Präpositionen bestimmen den Fall der zugehörigen Wortgruppe.]
- id: tick_young
  grades: [2, 4]
  concepts: [word_classes]
  bloom: Analyze
  stem: Ein Wort hat eine andere Wortart als die übrigen. Kreuze es an.
  pick: 3
  parts:
  - right: holt
    wrong: [ein, eine, die]
    steps: [„holt“ ist ein Verb. Die anderen Wörter sind Artikel.]
  - right: das
    wrong: [alt, brav, wild]
    steps: [„das“ ist ein Artikel. Die anderen Wörter sind Adjektive.]
  - right: fleißig
    wrong: [lesen, kochen, turnen]
    steps: [„fleißig“ ist ein Adjektiv. Die anderen Wörter sind Verben.]
  - right: raten
    wrong: [stark, dunkel, eckig]
    steps: [„raten“ ist ein Verb. Die anderen Wörter sind Adjektive.]
  - right: der
    wrong: [sagen, nehmen, bauen]
    steps: [„der“ ist ein Artikel. Die anderen Wörter sind Verben.]
  - right: bunt
    wrong: [gehen, baden, rufen]
    steps: [„bunt“ ist ein Adjektiv. Die anderen Wörter sind Verben.]
  - right: sauber
    wrong: [tanzen, hören, winken]
    steps: [„sauber“ ist ein Adjektiv. Die anderen Wörter sind Verben.]
  - right: trocken
    wrong: [rechnen, fegen, klettern]
    steps: [„trocken“ ist ein Adjektiv. Die anderen Wörter sind Verben.]
  - right: fliegen
    wrong: [blau, schmal, fröhlich]
    steps: [„fliegen“ ist ein Verb. Die anderen Wörter sind Adjektive.]
  - right: jung
    wrong: [der, die, das]
    steps: [„jung“ ist ein Adjektiv. Die anderen Wörter sind Artikel.]
  - right: sitzen
    wrong: [schnell, traurig, warm]
    steps: [„sitzen“ ist ein Verb. Die anderen Wörter sind Adjektive.]
  - right: kaufen
    wrong: [still, giftig, breit]
    steps: [„kaufen“ ist ein Verb. Die anderen Wörter sind Adjektive.]
- id: article
  grades: [2, 3]
  concepts: [german_nouns]
  bloom: Remember
  reveals: [article]
  stem: 'Setze den Artikel ein: der, die oder das.'
  pick: 4
  parts:
  - {prompt: ___ Kopf, answer: der}
  - {prompt: ___ Baum, answer: der}
  - {prompt: ___ Auto, answer: das}
  - {prompt: ___ Stuhl, answer: der}
  - {prompt: ___ Tür, answer: die}
  - {prompt: ___ Bett, answer: das}
  - {prompt: ___ Kuh, answer: die}
  - {prompt: ___ Tafel, answer: die}
  - {prompt: ___ Fisch, answer: der}
  - {prompt: ___ Hand, answer: die}
  - {prompt: ___ Uhr, answer: die}
  - {prompt: ___ Schere, answer: die}
  - {prompt: ___ Schaf, answer: das}
  - {prompt: ___ Ohr, answer: das}
  - {prompt: ___ Kleid, answer: das}
  - {prompt: ___ Buch, answer: das}
  - {prompt: ___ Stern, answer: der}
  - {prompt: ___ Ball, answer: der}
- id: plural_young
  grades: [2, 4]
  concepts: [german_nouns]
  bloom: Apply
  stem: Schreibe das Nomen in der Mehrzahl auf.
  pick: 4
  parts:
  - {prompt: ein Blatt – viele ___, answer: Blätter}
  - {prompt: ein Fuß – viele ___, answer: Füße}
  - {prompt: ein Hemd – viele ___, answer: Hemden}
  - {prompt: eine Puppe – viele ___, answer: Puppen}
  - {prompt: ein Ei – viele ___, answer: Eier}
  - {prompt: eine Nuss – viele ___, answer: Nüsse}
  - {prompt: ein Zahn – viele ___, answer: Zähne}
  - {prompt: ein Bild – viele ___, answer: Bilder}
  - {prompt: ein Dach – viele ___, answer: Dächer}
  - {prompt: ein Boot – viele ___, answer: Boote}
  - {prompt: eine Maus – viele ___, answer: Mäuse}
  - {prompt: ein Korb – viele ___, answer: Körbe}
  - {prompt: ein Hut – viele ___, answer: Hüte}
  - {prompt: eine Feder – viele ___, answer: Federn}
  - {prompt: ein Sofa – viele ___, answer: Sofas}
  - {prompt: ein Ast – viele ___, answer: Äste}
  - {prompt: ein Glas – viele ___, answer: Gläser}
- id: plural
  grades: [5, 7]
  concepts: [german_nouns]
  bloom: Apply
  stem: Bilde den Plural.
  pick: 4
  parts:
  - {prompt: der Kürbis – die ___, answer: Kürbisse}
  - {prompt: die Kraft – die ___, answer: Kräfte}
  - {prompt: der Nerv – die ___, answer: Nerven}
  - {prompt: die Firma – die ___, answer: Firmen}
  - {prompt: das Ergebnis – die ___, answer: Ergebnisse}
  - {prompt: das Album – die ___, answer: Alben}
  - {prompt: das Zentrum – die ___, answer: Zentren}
  - {prompt: der Hafen – die ___, answer: Häfen}
  - {prompt: das Museum – die ___, answer: Museen}
  - {prompt: die Villa – die ___, answer: Villen}
  - {prompt: der Irrtum – die ___, answer: Irrtümer}
  - {prompt: der Saal – die ___, answer: Säle}
  - {prompt: die Ärztin – die ___, answer: Ärztinnen}
  - {prompt: das Datum – die ___, answer: Daten}
  - {prompt: das Hobby – die ___, answer: Hobbys}
  - {prompt: das Material – die ___, answer: Materialien}
- id: verb_young
  grades: [2, 4]
  concepts: [german_verbs]
  bloom: Apply
  stem: Setze das Verb in der passenden Form der Gegenwart ein.
  pick: 4
  parts:
  - {prompt: Ihr ___ laut. (lachen), answer: lacht}
  - {prompt: Das Kind ___ Brei. (essen), answer: isst}
  - {prompt: Du ___ einen Brief. (schreiben), answer: schreibst}
  - {prompt: Er ___ ein Lied. (singen), answer: singt}
  - {prompt: Ich ___ Milch. (trinken), answer: trinke}
  - {prompt: Du ___ schnell. (laufen), answer: läufst}
  - {prompt: Du ___ mir. (helfen), answer: hilfst}
  - {prompt: Er ___ eine Tasche. (tragen), answer: trägt}
  - {prompt: Du ___ ein Bild. (malen), answer: malst}
  - {prompt: Ali ___ den Ball. (werfen), answer: wirft}
  - {prompt: Ihr ___ Fußball. (spielen), answer: spielt}
  - {prompt: Opa ___ Rad. (fahren), answer: fährt}
  - {prompt: Mia ___ ein Buch. (lesen), answer: liest}
  - {prompt: Ich ___ meine Mütze. (suchen), answer: suche}
  - {prompt: Ich ___ am Fenster. (stehen), answer: stehe}
  - {prompt: Der Hund ___ im Korb. (schlafen), answer: schläft}
- id: infinitive
  grades: [3, 7]
  concepts: [german_verbs]
  bloom: Understand
  stem: Schreibe die Grundform (den Infinitiv) des Verbs auf.
  pick: 4
  parts:
  - {prompt: ich saß – ___, answer: sitzen}
  - {prompt: wir zogen – ___, answer: ziehen}
  - {prompt: du magst – ___, answer: mögen}
  - {prompt: er wusste – ___, answer: wissen}
  - {prompt: du bist – ___, answer: sein}
  - {prompt: er sprach – ___, answer: sprechen}
  - {prompt: er vergisst – ___, answer: vergessen}
  - {prompt: wir ritten – ___, answer: reiten}
  - {prompt: sie nimmt – ___, answer: nehmen}
  - {prompt: es wuchs – ___, answer: wachsen}
  - {prompt: es gibt – ___, answer: geben}
  - {prompt: du darfst – ___, answer: dürfen}
  - {prompt: ich dachte – ___, answer: denken}
  - {prompt: er traf – ___, answer: treffen}
  - {prompt: sie hielt – ___, answer: halten}
  - {prompt: sie brachte – ___, answer: bringen}
- id: opposite
  grades: [2, 3]
  concepts: [german_adjectives]
  bloom: Understand
  stem: Ergänze das Adjektiv, das das Gegenteil bedeutet.
  pick: 3
  parts:
  - {prompt: 'nicht stark, sondern ___', answer: schwach}
  - {prompt: 'nicht schnell, sondern ___', answer: langsam}
  - prompt: nicht hell, sondern ___
    answer: dunkel
    alternatives: [finster]
  - prompt: nicht teuer, sondern ___
    answer: billig
    alternatives: [günstig]
  - {prompt: 'nicht reich, sondern ___', answer: arm}
  - prompt: nicht groß, sondern ___
    answer: klein
    alternatives: [winzig]
  - {prompt: 'nicht lang, sondern ___', answer: kurz}
  - prompt: nicht schwer, sondern ___
    answer: leicht
    alternatives: [einfach]
  - {prompt: 'nicht voll, sondern ___', answer: leer}
  - prompt: nicht laut, sondern ___
    answer: leise
    alternatives: [still]
  - {prompt: 'nicht nass, sondern ___', answer: trocken}
  - {prompt: 'nicht früh, sondern ___', answer: spät}
  - prompt: nicht dick, sondern ___
    answer: dünn
    alternatives: [schlank]
- id: compare
  grades: [3, 7]
  concepts: [german_adjectives]
  bloom: Apply
  stem: Steigere das Adjektiv.
  pick: 3
  parts:
  - {prompt: jung – ___ – am ___, answer: jünger; jüngsten}
  - {prompt: dunkel – ___ – am ___, answer: dunkler; dunkelsten}
  - {prompt: alt – ___ – am ___, answer: älter; ältesten}
  - {prompt: mutig – ___ – am ___, answer: mutiger; mutigsten}
  - {prompt: nah – ___ – am ___, answer: näher; nächsten}
  - {prompt: gut – ___ – am ___, answer: besser; besten}
  - {prompt: warm – ___ – am ___, answer: wärmer; wärmsten}
  - {prompt: tief – ___ – am ___, answer: tiefer; tiefsten}
  - {prompt: kurz – ___ – am ___, answer: kürzer; kürzesten}
  - {prompt: hoch – ___ – am ___, answer: höher; höchsten}
  - {prompt: scharf – ___ – am ___, answer: schärfer; schärfsten}
  - {prompt: hart – ___ – am ___, answer: härter; härtesten}
  - {prompt: klug – ___ – am ___, answer: klüger; klügsten}
- id: pronoun
  grades: [3, 4]
  concepts: [german_pronouns]
  bloom: Apply
  stem: Ersetze die fett gedruckten Wörter durch ein Pronomen.
  pick: 3
  parts:
  - {prompt: '**Das Zelt** ist nass. ___ muss trocknen.', answer: Es}
  - {prompt: '**Oma und ich** kochen. ___ machen Suppe.', answer: Wir}
  - {prompt: '**Die Tasse** ist leer. ___ steht im Regal.', answer: Sie}
  - {prompt: '**Das Fenster** ist offen. ___ klappert.', answer: Es}
  - {prompt: '**Die Schuhe** sind neu. ___ drücken noch.', answer: Sie}
  - {prompt: '**Der Hase** hat Hunger. ___ frisst Klee.', answer: Er}
  - {prompt: '**Die Kinder** haben frei. ___ gehen baden.', answer: Sie}
  - {prompt: '**Das Fohlen** ist müde. ___ legt sich hin.', answer: Es}
  - {prompt: '**Der Mond** geht auf. ___ ist rund.', answer: Er}
  - {prompt: '**Der Zug** ist da. ___ hält an.', answer: Er}
  - {prompt: '**Tom und ich** sind Freunde. ___ spielen oft.', answer: Wir}
  - {prompt: '**Meine Tante** kommt. ___ bringt Obst mit.', answer: Sie}
- id: pronoun_kind
  grades: [6, 8]
  concepts: [german_pronouns]
  bloom: Analyze
  stem: Welche Art von Pronomen ist fett gedruckt?
  pick: 3
  parts:
  - prompt: Das Buch, **das** ich lese, ist spannend.
    right: Relativpronomen
    wrong: [Personalpronomen, Possessivpronomen, Demonstrativpronomen]
    steps: ['Es leitet einen Nebensatz ein, der ein Nomen näher bestimmt.']
  - prompt: Dort steht der Mann, **dem** der Hund gehört.
    right: Relativpronomen
    wrong: [Personalpronomen, Possessivpronomen, Demonstrativpronomen]
    steps: ['Es leitet einen Nebensatz ein, der ein Nomen näher bestimmt.']
  - prompt: Ich gebe **ihr** das Heft zurück.
    right: Personalpronomen
    wrong: [Possessivpronomen, Demonstrativpronomen, Relativpronomen]
    steps: [Es steht für eine Person oder Sache.]
  - prompt: '**Dieser** Weg führt zum See.'
    right: Demonstrativpronomen
    wrong: [Personalpronomen, Possessivpronomen, Relativpronomen]
    steps: [Es weist auf etwas Bestimmtes hin.]
  - prompt: Ich kenne die Frau, **die** dort wartet.
    right: Relativpronomen
    wrong: [Personalpronomen, Possessivpronomen, Demonstrativpronomen]
    steps: ['Es leitet einen Nebensatz ein, der ein Nomen näher bestimmt.']
  - prompt: Habt **ihr** schon gegessen?
    right: Personalpronomen
    wrong: [Possessivpronomen, Demonstrativpronomen, Relativpronomen]
    steps: [Es steht für eine Person oder Sache.]
  - prompt: Nina sucht **ihr** Handy.
    right: Possessivpronomen
    wrong: [Personalpronomen, Demonstrativpronomen, Relativpronomen]
    steps: ['Es zeigt, zu wem etwas gehört.']
  - prompt: Wir holen **ihn** vom Bahnhof ab.
    right: Personalpronomen
    wrong: [Possessivpronomen, Demonstrativpronomen, Relativpronomen]
    steps: [Es steht für eine Person oder Sache.]
  - prompt: Ist das **deine** Jacke?
    right: Possessivpronomen
    wrong: [Personalpronomen, Demonstrativpronomen, Relativpronomen]
    steps: ['Es zeigt, zu wem etwas gehört.']
  - prompt: Sie trägt **dieselbe** Mütze wie ich.
    right: Demonstrativpronomen
    wrong: [Personalpronomen, Possessivpronomen, Relativpronomen]
    steps: [Es weist auf etwas Bestimmtes hin.]
  - prompt: '**Unser** Zug hat Verspätung.'
    right: Possessivpronomen
    wrong: [Personalpronomen, Demonstrativpronomen, Relativpronomen]
    steps: ['Es zeigt, zu wem etwas gehört.']
  - prompt: An **jenem** Abend schneite es.
    right: Demonstrativpronomen
    wrong: [Personalpronomen, Possessivpronomen, Relativpronomen]
    steps: [Es weist auf etwas Bestimmtes hin.]
- id: pronoun_form
  grades: [5, 8]
  concepts: [german_pronouns]
  bloom: Apply
  stem: Ersetze die fett gedruckte Wortgruppe durch ein Personalpronomen.
  pick: 3
  parts:
  - {prompt: Sie folgt **dem Reiseleiter**. Sie folgt ___., answer: ihm}
  - {prompt: Du hörst **die Sirene**. Du hörst ___., answer: sie}
  - {prompt: Wir danken **der Ärztin**. Wir danken ___., answer: ihr}
  - {prompt: Er besucht **meine Schwester und mich**. Er besucht ___., answer: uns}
  - {prompt: Es gefällt **meiner Mutter**. Es gefällt ___., answer: ihr}
  - {prompt: Ich frage **den Trainer**. Ich frage ___., answer: ihn}
  - {prompt: Sie sucht **das Ladekabel**. Sie sucht ___., answer: es}
  - {prompt: Er hilft **den Kindern**. Er hilft ___., answer: ihnen}
  - {prompt: Ich kenne **deine Eltern**. Ich kenne ___., answer: sie}
  - {prompt: Wir vermissen **unseren Kater**. Wir vermissen ___., answer: ihn}
  - {prompt: Das Rad gehört **meinem Cousin**. Es gehört ___., answer: ihm}
  - {prompt: Ich glaube **dir und Jonas**. Ich glaube ___., answer: euch}
- id: match_young
  grades: [2, 4]
  concepts: [word_classes]
  bloom: Analyze
  stem: Ordne jedem Wort des Satzes seine Wortart zu.
  pick: 1
  parts:
  - prompt: Tickt die goldene Uhr?
    pairs:
    - [Tickt, Verb]
    - [die, Artikel]
    - [goldene, Adjektiv]
    - [Uhr, Nomen]
  - prompt: Der braune Bär brummt.
    pairs:
    - [Der, Artikel]
    - [braune, Adjektiv]
    - [Bär, Nomen]
    - [brummt, Verb]
  - prompt: Ein frecher Affe klettert.
    pairs:
    - [Ein, Artikel]
    - [frecher, Adjektiv]
    - [Affe, Nomen]
    - [klettert, Verb]
  - prompt: Der hungrige Löwe brüllt.
    pairs:
    - [Der, Artikel]
    - [hungrige, Adjektiv]
    - [Löwe, Nomen]
    - [brüllt, Verb]
  - prompt: Schläft die graue Eule?
    pairs:
    - [Schläft, Verb]
    - [die, Artikel]
    - [graue, Adjektiv]
    - [Eule, Nomen]
  - prompt: Eine rote Rose blüht.
    pairs:
    - [Eine, Artikel]
    - [rote, Adjektiv]
    - [Rose, Nomen]
    - [blüht, Verb]
  - prompt: Das alte Rad quietscht.
    pairs:
    - [Das, Artikel]
    - [alte, Adjektiv]
    - [Rad, Nomen]
    - [quietscht, Verb]
- id: match
  grades: [5, 8]
  concepts: [word_classes, german_pronouns, german_particles]
  bloom: Analyze
  stem: Ordne den Wörtern aus dem Satz ihre Wortart zu.
  pick: 1
  parts:
  - prompt: Wenn es regnet, bleiben die Hühner drinnen.
    pairs:
    - [Wenn, Konjunktion]
    - [regnet, Verb]
    - [die, Artikel]
    - [Hühner, Nomen]
    - [drinnen, Adverb]
  - prompt: Damals schrieb sie lange Briefe an ihn.
    pairs:
    - [Damals, Adverb]
    - [schrieb, Verb]
    - [lange, Adjektiv]
    - [an, Präposition]
    - [ihn, Pronomen]
  - prompt: Morgens läuft er durch einen stillen Park.
    pairs:
    - [Morgens, Adverb]
    - [er, Pronomen]
    - [durch, Präposition]
    - [einen, Artikel]
    - [stillen, Adjektiv]
  - prompt: Heute fahren wir mit dem neuen Boot.
    pairs:
    - [Heute, Adverb]
    - [wir, Pronomen]
    - [mit, Präposition]
    - [dem, Artikel]
    - [neuen, Adjektiv]
  - prompt: Ich warte hier, bis du aus der Schule kommst.
    pairs:
    - [hier, Adverb]
    - [bis, Konjunktion]
    - [du, Pronomen]
    - [aus, Präposition]
    - [der, Artikel]
  - prompt: Sie lacht oft, weil der Papagei spricht.
    pairs:
    - [Sie, Pronomen]
    - [oft, Adverb]
    - [weil, Konjunktion]
    - [der, Artikel]
    - [spricht, Verb]
  - prompt: Hinter dem Haus wachsen hohe Tannen und Birken.
    pairs:
    - [Hinter, Präposition]
    - [dem, Artikel]
    - [wachsen, Verb]
    - [hohe, Adjektiv]
    - [und, Konjunktion]
- id: claim
  grades: [5, 8]
  concepts: [word_classes]
  bloom: Analyze
  stem: In Klammern steht eine Wortart. Ist das fett gedruckte Wort damit richtig bestimmt?
  pick: 4
  parts:
  - prompt: Das Geschenk ist **für** dich. (Konjunktion)
    holds: false
    steps: [Präposition. Präpositionen bestimmen den Fall der zugehörigen Wortgruppe.]
  - prompt: Lautes **Rufen** stört die Tiere. (Verb)
    holds: false
    steps: [Nomen. Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Das ist ein **seltener** Vogel. (Adverb)
    holds: false
    steps: ['Adjektiv. Adjektive sagen, wie etwas ist.']
  - prompt: Wir **wurden** nass. (Verb)
    holds: true
    steps: ['Verb. Verben sagen, was jemand tut oder was geschieht.']
  - prompt: Sie hat eine **ruhige** Stimme. (Adjektiv)
    holds: true
    steps: ['Adjektiv. Adjektive sagen, wie etwas ist.']
  - prompt: Wir sehen uns **übermorgen**. (Adverb)
    holds: true
    steps: [Adverb. Adverbien sind unveränderlich und können allein vor dem Prädikat stehen.]
  - prompt: Die Gäste kommen **sonntags**. (Nomen)
    holds: false
    steps: [Adverb. Adverbien sind unveränderlich und können allein vor dem Prädikat stehen.]
  - prompt: Die Treppe ist **links**. (Adjektiv)
    holds: false
    steps: [Adverb. Adverbien sind unveränderlich und können allein vor dem Prädikat stehen.]
  - prompt: Das **Lesen** fällt ihm leicht. (Nomen)
    holds: true
    steps: [Nomen. Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Wir treffen **sie** am Bahnhof. (Artikel)
    holds: false
    steps: [Pronomen. Pronomen stehen für ein Nomen oder begleiten es.]
  - prompt: Er wartet **vor** dem Kino. (Präposition)
    holds: true
    steps: [Präposition. Präpositionen bestimmen den Fall der zugehörigen Wortgruppe.]
  - prompt: Kannst du **mir** helfen? (Pronomen)
    holds: true
    steps: [Pronomen. Pronomen stehen für ein Nomen oder begleiten es.]
  - prompt: Ich gehe, **sobald** es dunkel wird. (Konjunktion)
    holds: true
    steps: [Konjunktion. Konjunktionen verbinden Wörter oder Sätze.]
  - prompt: Das **Blau** des Meeres leuchtet. (Adjektiv)
    holds: false
    steps: [Nomen. Nomen haben einen Artikel und werden großgeschrieben.]
  - prompt: Sie streicht **den** Zaun. (Artikel)
    holds: true
    steps: [Artikel. Artikel begleiten ein Nomen.]
  - prompt: Er weiß, **dass** es spät ist. (Artikel)
    holds: false
    steps: [Konjunktion. Konjunktionen verbinden Wörter oder Sätze.]
- id: error_young
  grades: [2, 4]
  concepts: [word_classes]
  bloom: Evaluate
  type: error_analysis
  stem: Ein Kind irrt sich. Welche Wortart ist richtig? Woran erkennst du das? Nenne noch ein Wort dieser Wortart.
  pick: 1
  parts:
  - prompt: 'Das Kind sagt: „**KERZE** ist ein Adjektiv.“'
    answer: 'Es ist ein Nomen. Es hat einen Artikel: die Kerze. Ein weiteres Nomen ist „Teller“.'
    alternatives: [Namenwort, Substantiv, Hauptwort]
    lines: 3
    rubric: [Richtige Wortart, Passendes Merkmal oder passende Probe, Weiteres Wort dieser Wortart]
  - prompt: 'Das Kind sagt: „**WIESE** ist ein Verb.“'
    answer: 'Es ist ein Nomen. Es hat einen Artikel: die Wiese. Ein weiteres Nomen ist „Wald“.'
    alternatives: [Namenwort, Substantiv, Hauptwort]
    lines: 3
    rubric: [Richtige Wortart, Passendes Merkmal oder passende Probe, Weiteres Wort dieser Wortart]
  - prompt: 'Das Kind sagt: „**FREUNDLICH** ist ein Verb.“'
    answer: 'Es ist ein Adjektiv. Es sagt, wie jemand ist: das freundliche Kind. Ein weiteres Adjektiv ist „nett“.'
    alternatives: [Wiewort, Eigenschaftswort]
    lines: 3
    rubric: [Richtige Wortart, Passendes Merkmal oder passende Probe, Weiteres Wort dieser Wortart]
  - prompt: 'Das Kind sagt: „**SALZIG** ist ein Nomen.“'
    answer: 'Es ist ein Adjektiv. Es sagt, wie etwas ist: die salzige Suppe. Ein weiteres Adjektiv ist „süß“.'
    alternatives: [Wiewort, Eigenschaftswort]
    lines: 3
    rubric: [Richtige Wortart, Passendes Merkmal oder passende Probe, Weiteres Wort dieser Wortart]
  - prompt: 'Das Kind sagt: „**SCHWIMMT** ist ein Nomen.“'
    answer: 'Es ist ein Verb. Es sagt, was jemand tut: Er schwimmt. Ein weiteres Verb ist „rennt“.'
    alternatives: [Tunwort, Zeitwort]
    lines: 3
    rubric: [Richtige Wortart, Passendes Merkmal oder passende Probe, Weiteres Wort dieser Wortart]
  - prompt: 'Das Kind sagt: „**BASTELT** ist ein Adjektiv.“'
    answer: 'Es ist ein Verb. Es sagt, was jemand tut: Sie bastelt. Ein weiteres Verb ist „klebt“.'
    alternatives: [Tunwort, Zeitwort]
    lines: 3
    rubric: [Richtige Wortart, Passendes Merkmal oder passende Probe, Weiteres Wort dieser Wortart]
- id: own_young
  grades: [2, 4]
  concepts: [word_classes, german_nouns, german_verbs, german_adjectives]
  bloom: Create
  type: short_answer
  stem: Bilde mit dem Nomen einen Satz. Er soll auch einen Artikel, ein Adjektiv und ein Verb enthalten. Unterstreiche das Adjektiv.
  pick: 1
  parts:
  - prompt: 'Nomen: **Schiff**'
    answer: 'Zum Beispiel: Das **große** Schiff schaukelt.'
    lines: 2
    rubric: [Nomen mit passendem Artikel, Verb in der richtigen Form, Adjektiv verwendet und unterstrichen]
  - prompt: 'Nomen: **Rakete**'
    answer: 'Zum Beispiel: Die **schnelle** Rakete startet.'
    lines: 2
    rubric: [Nomen mit passendem Artikel, Verb in der richtigen Form, Adjektiv verwendet und unterstrichen]
  - prompt: 'Nomen: **Schnecke**'
    answer: 'Zum Beispiel: Die **kleine** Schnecke kriecht.'
    lines: 2
    rubric: [Nomen mit passendem Artikel, Verb in der richtigen Form, Adjektiv verwendet und unterstrichen]
  - prompt: 'Nomen: **Hexe**'
    answer: 'Zum Beispiel: Die **lustige** Hexe kichert.'
    lines: 2
    rubric: [Nomen mit passendem Artikel, Verb in der richtigen Form, Adjektiv verwendet und unterstrichen]
  - prompt: 'Nomen: **Drache**'
    answer: 'Zum Beispiel: Der **grüne** Drache fliegt.'
    lines: 2
    rubric: [Nomen mit passendem Artikel, Verb in der richtigen Form, Adjektiv verwendet und unterstrichen]
  - prompt: 'Nomen: **Hamster**'
    answer: 'Zum Beispiel: Der **müde** Hamster schläft.'
    lines: 2
    rubric: [Nomen mit passendem Artikel, Verb in der richtigen Form, Adjektiv verwendet und unterstrichen]
- id: two_classes
  grades: [5, 8]
  concepts: [word_classes]
  bloom: Evaluate
  type: justify
  stem: Bestimme in beiden Sätzen die Wortart des fett gedruckten Wortes. Begründe jeweils mit einem Merkmal oder einer Probe.
  pick: 1
  parts:
  - prompt: '(1) SEIN **ARM** TUT WEH.


      (2) DER MÜLLER WAR **ARM**.'
    answer: '(1) Nomen, denn es kann einen Artikel haben: der Arm. (2) Adjektiv, denn es lässt sich steigern: ärmer.'
    lines: 4
    rubric: [Wortart in Satz 1, Begründung zu Satz 1, Wortart in Satz 2, Begründung zu Satz 2]
  - prompt: '(1) DIE **FLIEGEN** SIND LÄSTIG.


      (2) WIR **FLIEGEN** NACH ROM.'
    answer: '(1) Nomen, denn es hat den Artikel „die“. (2) Verb, denn es lässt sich konjugieren: ich fliege.'
    lines: 4
    rubric: [Wortart in Satz 1, Begründung zu Satz 1, Wortart in Satz 2, Begründung zu Satz 2]
  - prompt: '(1) **SEIT** ER HIER WOHNT, IST ER FROH.


      (2) **SEIT** DEM UMZUG IST ER FROH.'
    answer: (1) Konjunktion, denn es leitet einen Nebensatz ein. (2) Präposition, denn es bestimmt den Fall von „dem Umzug“.
    lines: 4
    rubric: [Wortart in Satz 1, Begründung zu Satz 1, Wortart in Satz 2, Begründung zu Satz 2]
  - prompt: '(1) WIR **ESSEN** UM EINS.


      (2) DAS **ESSEN** IST FERTIG.'
    answer: '(1) Verb, denn es lässt sich konjugieren: ich esse. (2) Nomen, denn es hat den Artikel „das“.'
    lines: 4
    rubric: [Wortart in Satz 1, Begründung zu Satz 1, Wortart in Satz 2, Begründung zu Satz 2]
  - prompt: '(1) DIE WAND IST **WEISS**.


      (2) ER **WEISS** DIE ANTWORT.'
    answer: '(1) Adjektiv, denn es kann vor dem Nomen stehen: die weiße Wand. (2) Verb, denn es lässt sich konjugieren: wir wissen.'
    lines: 4
    rubric: [Wortart in Satz 1, Begründung zu Satz 1, Wortart in Satz 2, Begründung zu Satz 2]
  - prompt: '(1) ICH KOMME **MORGEN**.


      (2) DER **MORGEN** IST KÜHL.'
    answer: (1) Adverb, denn es ist unveränderlich und antwortet auf „Wann?“. (2) Nomen, denn es hat den Artikel „der“.
    lines: 4
    rubric: [Wortart in Satz 1, Begründung zu Satz 1, Wortart in Satz 2, Begründung zu Satz 2]
  - prompt: '(1) **WÄHREND** DER FAHRT LESE ICH.


      (2) ICH LESE, **WÄHREND** DU KOCHST.'
    answer: (1) Präposition, denn es bestimmt den Fall von „der Fahrt“. (2) Konjunktion, denn es leitet einen Nebensatz ein.
    lines: 4
    rubric: [Wortart in Satz 1, Begründung zu Satz 1, Wortart in Satz 2, Begründung zu Satz 2]
- id: own
  grades: [5, 8]
  concepts: [word_classes, german_pronouns, german_particles]
  bloom: Create
  type: short_answer
  stem: Bilde einen sinnvollen Satz, der diese drei Wortarten enthält. Unterstreiche je ein Beispiel und schreibe die Wortart dazu.
  pick: 1
  parts:
  - prompt: 'Adjektiv, Konjunktion, Präposition (Thema: Tiere)'
    answer: 'Zum Beispiel: Der **junge** Hund bellt **und** springt **über** den Zaun. (junge: Adjektiv, und: Konjunktion, über: Präposition)'
    lines: 3
    rubric: [Adjektiv verwendet und richtig bezeichnet, Konjunktion verwendet und richtig bezeichnet, Präposition verwendet und richtig
        bezeichnet, Der Satz ist sinnvoll und grammatisch richtig]
  - prompt: 'Pronomen, Adverb, Präposition (Thema: Musik)'
    answer: 'Zum Beispiel: **Sie** singt **oft** **in** einem Chor. (Sie: Pronomen, oft: Adverb, in: Präposition)'
    lines: 3
    rubric: [Pronomen verwendet und richtig bezeichnet, Adverb verwendet und richtig bezeichnet, Präposition verwendet und richtig bezeichnet,
      Der Satz ist sinnvoll und grammatisch richtig]
  - prompt: 'Adverb, Pronomen, Konjunktion (Thema: Sport)'
    answer: 'Zum Beispiel: **Heute** trainiere **ich**, **obwohl** es regnet. (Heute: Adverb, ich: Pronomen, obwohl: Konjunktion)'
    lines: 3
    rubric: [Adverb verwendet und richtig bezeichnet, Pronomen verwendet und richtig bezeichnet, Konjunktion verwendet und richtig bezeichnet,
      Der Satz ist sinnvoll und grammatisch richtig]
  - prompt: 'Adverb, Präposition, Pronomen (Thema: Schule)'
    answer: 'Zum Beispiel: **Morgen** lerne ich **mit** **dir**. (Morgen: Adverb, mit: Präposition, dir: Pronomen)'
    lines: 3
    rubric: [Adverb verwendet und richtig bezeichnet, Präposition verwendet und richtig bezeichnet, Pronomen verwendet und richtig bezeichnet,
      Der Satz ist sinnvoll und grammatisch richtig]
  - prompt: 'Pronomen, Präposition, Adjektiv (Thema: Ferien)'
    answer: 'Zum Beispiel: **Wir** zelten **an** einem **klaren** See. (Wir: Pronomen, an: Präposition, klaren: Adjektiv)'
    lines: 3
    rubric: [Pronomen verwendet und richtig bezeichnet, Präposition verwendet und richtig bezeichnet, Adjektiv verwendet und richtig
        bezeichnet, Der Satz ist sinnvoll und grammatisch richtig]
  - prompt: 'Konjunktion, Adjektiv, Adverb (Thema: Wetter)'
    answer: 'Zum Beispiel: **Wenn** ein **starker** Wind weht, bleibe ich **drinnen**. (Wenn: Konjunktion, starker: Adjektiv, drinnen:
      Adverb)'
    lines: 3
    rubric: [Konjunktion verwendet und richtig bezeichnet, Adjektiv verwendet und richtig bezeichnet, Adverb verwendet und richtig bezeichnet,
      Der Satz ist sinnvoll und grammatisch richtig]
