# Model-written.
title: {de: Satzglieder, en: Sentence elements, pt: Termos da oração}
subject: german
languages: [de]
concepts: [sentence_elements, subject_predicate, german_objects, adverbials]
grades: [3, 8]
---
items:
- id: subject
  grades: [3, 8]
  concepts: [subject_predicate]
  bloom: Understand
  stem: Schreibe das vollständige Subjekt heraus.
  pick: 3
  parts:
  - prompt: Der Bus hält vor der Schule.
    answer: Der Bus
    lines: 1
    steps: ['Wer oder was hält vor der Schule? – der Bus']
  - prompt: Mein großer Bruder deckt den Tisch.
    answer: Mein großer Bruder
    lines: 1
    steps: ['Wer oder was deckt den Tisch? – mein großer Bruder']
  - prompt: Ein bunter Drachen steigt in den Himmel.
    answer: Ein bunter Drachen
    lines: 1
    steps: ['Wer oder was steigt in den Himmel? – ein bunter Drachen']
  - prompt: Am Abend beginnt ein Gewitter.
    answer: ein Gewitter
    lines: 1
    steps: ['Wer oder was beginnt am Abend? – ein Gewitter']
  - prompt: Auf dem Sofa schläft unsere Katze.
    answer: unsere Katze
    lines: 1
    steps: ['Wer oder was schläft auf dem Sofa? – unsere Katze']
  - prompt: Am Sonntag kommt meine Tante.
    answer: meine Tante
    lines: 1
    steps: ['Wer oder was kommt am Sonntag? – meine Tante']
  - prompt: Heute repariert der Hausmeister den Zaun.
    answer: der Hausmeister
    lines: 1
    steps: ['Wer oder was repariert heute den Zaun? – der Hausmeister']
  - prompt: Die neue Ärztin untersucht den Jungen.
    answer: Die neue Ärztin
    lines: 1
    steps: ['Wer oder was untersucht den Jungen? – die neue Ärztin']
  - prompt: Vorsichtig steuert der Kapitän das Schiff.
    answer: der Kapitän
    lines: 1
    steps: ['Wer oder was steuert vorsichtig das Schiff? – der Kapitän']
  - prompt: Das kleine Mädchen füttert einen Esel.
    answer: Das kleine Mädchen
    lines: 1
    steps: ['Wer oder was füttert einen Esel? – das kleine Mädchen']
  - prompt: Hinter den Bergen verschwindet die Sonne.
    answer: die Sonne
    lines: 1
    steps: ['Wer oder was verschwindet hinter den Bergen? – die Sonne']
  - prompt: Im Teich quakt ein Frosch.
    answer: ein Frosch
    lines: 1
    steps: ['Wer oder was quakt im Teich? – ein Frosch']
  - prompt: Das Eichhörnchen versteckt eine Nuss.
    answer: Das Eichhörnchen
    lines: 1
    steps: ['Wer oder was versteckt eine Nuss? – das Eichhörnchen']
  - prompt: Frühmorgens knetet der Bäcker den Teig.
    answer: der Bäcker
    lines: 1
    steps: ['Wer oder was knetet frühmorgens den Teig? – der Bäcker']
  - prompt: Im Laub raschelt ein Igel.
    answer: ein Igel
    lines: 1
    steps: ['Wer oder was raschelt im Laub? – ein Igel']
- id: predicate
  grades: [3, 4]
  concepts: [subject_predicate]
  bloom: Understand
  stem: Schreibe das Prädikat heraus.
  pick: 3
  parts:
  - prompt: Im Frühling schmilzt der Schnee.
    answer: schmilzt
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Unsere Klasse besucht den Zoo.
    answer: besucht
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Das Baby lacht fröhlich.
    answer: lacht
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Lina malt ein Pferd.
    answer: malt
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Heute schreibt Emre einen Brief.
    answer: schreibt
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Opa gießt die Blumen.
    answer: gießt
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Die Biene sammelt Nektar.
    answer: sammelt
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Plötzlich stolpert der Clown.
    answer: stolpert
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Im Bach schwimmt ein Fisch.
    answer: schwimmt
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: In der Nacht jagt die Eule.
    answer: jagt
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Auf dem Dach singt ein Vogel.
    answer: singt
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Mama sucht ihren Schlüssel.
    answer: sucht
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Der Koch probiert die Suppe.
    answer: probiert
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Am Morgen kräht der Hahn.
    answer: kräht
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
- id: split_predicate
  grades: [5, 8]
  concepts: [subject_predicate]
  bloom: Understand
  stem: Schreibe das vollständige Prädikat heraus.
  pick: 3
  parts:
  - prompt: Der Hund hatte den Knochen vergraben.
    answer: hatte … vergraben
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Mia lädt ihre Freunde ein.
    answer: lädt … ein
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Unsere Mannschaft hat das Finale gewonnen.
    answer: hat … gewonnen
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Der Zug kommt um acht Uhr an.
    answer: kommt … an
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Am Samstag kauft mein Vater Getränke ein.
    answer: kauft … ein
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Morgen wird Jana ihre Oma besuchen.
    answer: wird … besuchen
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Die Gäste sind spät abgereist.
    answer: sind … abgereist
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Du musst den Brief heute abschicken.
    answer: musst … abschicken
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Nach dem Essen räumt Ali die Küche auf.
    answer: räumt … auf
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Im Sommer wollen wir am See zelten.
    answer: wollen … zelten
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Wegen des Sturms fällt der Ausflug aus.
    answer: fällt … aus
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Niemand konnte das Rätsel lösen.
    answer: konnte … lösen
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Die Trainerin liest die Namen vor.
    answer: liest … vor
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
  - prompt: Wir haben den Film schon gesehen.
    answer: haben … gesehen
    lines: 1
    steps: [Beide Teile gehören zum Prädikat. Sie bilden die Satzklammer.]
- id: rearrange
  grades: [3, 8]
  concepts: [sentence_elements]
  bloom: Apply
  stem: Mache die Umstellprobe. Beginne mit dem fett gedruckten Satzglied.
  pick: 2
  parts:
  - prompt: Der Ball rollt **langsam** ins Tor.
    answer: Langsam rollt der Ball ins Tor.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
  - prompt: Die Lehrerin verteilt **nach der Pause** die Hefte.
    answer: Nach der Pause verteilt die Lehrerin die Hefte.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
  - prompt: Der Fuchs schleicht **nachts** durch den Wald.
    answer: Nachts schleicht der Fuchs durch den Wald.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
  - prompt: Oma strickt **dem Baby** eine Mütze.
    answer: Dem Baby strickt Oma eine Mütze.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
  - prompt: Ben baut **am Strand** eine Burg.
    answer: Am Strand baut Ben eine Burg.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
  - prompt: Nele übt **jeden Tag** ein Lied.
    answer: Jeden Tag übt Nele ein Lied.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
  - prompt: Die Maus huscht **flink** in ihr Loch.
    answer: Flink huscht die Maus in ihr Loch.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
  - prompt: Papa backt heute **einen Kuchen**.
    answer: Einen Kuchen backt Papa heute.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
  - prompt: Der Zirkus kommt **im Mai** in unsere Stadt.
    answer: Im Mai kommt der Zirkus in unsere Stadt.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
  - prompt: Elif putzt **am Samstag** ihr Fahrrad.
    answer: Am Samstag putzt Elif ihr Fahrrad.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
  - prompt: Tom liest **im Bett** einen Comic.
    answer: Im Bett liest Tom einen Comic.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
  - prompt: Der Storch fliegt im Herbst **nach Afrika**.
    answer: Nach Afrika fliegt der Storch im Herbst.
    lines: 1
    rubric: ['Das Satzglied steht vorn, das Prädikat an zweiter Stelle']
- id: divide
  grades: [3, 4]
  concepts: [sentence_elements]
  bloom: Analyze
  type: short_answer
  stem: Trenne die Satzglieder mit Strichen ab. Wie viele sind es? Das Prädikat zählt mit.
  pick: 3
  parts:
  - prompt: Der laute Wecker klingelt.
    answer: 2 Satzglieder
    steps: [Der laute Wecker / klingelt.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Murat zeigt heute seiner Tante die Schule.
    answer: 5 Satzglieder
    steps: [Murat / zeigt / heute / seiner Tante / die Schule.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Abends erzählt Opa uns eine Geschichte.
    answer: 5 Satzglieder
    steps: [Abends / erzählt / Opa / uns / eine Geschichte.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Der kleine Hund vergräbt einen Knochen.
    answer: 3 Satzglieder
    steps: [Der kleine Hund / vergräbt / einen Knochen.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Der Maler streicht morgen unser Haus.
    answer: 4 Satzglieder
    steps: [Der Maler / streicht / morgen / unser Haus.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Meine Schwester schenkt mir ein Buch.
    answer: 4 Satzglieder
    steps: [Meine Schwester / schenkt / mir / ein Buch.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Ein dicker Käfer krabbelt langsam.
    answer: 3 Satzglieder
    steps: [Ein dicker Käfer / krabbelt / langsam.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Heute packt Sara schnell ihren Koffer.
    answer: 5 Satzglieder
    steps: [Heute / packt / Sara / schnell / ihren Koffer.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Der alte Traktor tuckert über das Feld.
    answer: 3 Satzglieder
    steps: [Der alte Traktor / tuckert / über das Feld.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Die müde Katze gähnt.
    answer: 2 Satzglieder
    steps: [Die müde Katze / gähnt.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Das braune Pony frisst eine Möhre.
    answer: 3 Satzglieder
    steps: [Das braune Pony / frisst / eine Möhre.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Ida springt mutig ins Wasser.
    answer: 4 Satzglieder
    steps: [Ida / springt / mutig / ins Wasser.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Jeden Samstag wäscht unser Nachbar sein Auto.
    answer: 4 Satzglieder
    steps: [Jeden Samstag / wäscht / unser Nachbar / sein Auto.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Am Abend füttert Paul seine Fische.
    answer: 4 Satzglieder
    steps: [Am Abend / füttert / Paul / seine Fische.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
- id: divide_long
  grades: [5, 8]
  concepts: [sentence_elements]
  bloom: Analyze
  type: short_answer
  stem: Trenne die Satzglieder mit Strichen ab. Wie viele sind es? Das Prädikat zählt mit.
  pick: 3
  parts:
  - prompt: Der kleine Bruder meiner Nachbarin weint.
    answer: 2 Satzglieder
    steps: [Der kleine Bruder meiner Nachbarin / weint.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Am letzten Schultag schenkte die Klasse ihrer Lehrerin einen Blumenstrauß.
    answer: 5 Satzglieder
    steps: [Am letzten Schultag / schenkte / die Klasse / ihrer Lehrerin / einen Blumenstrauß.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Das Licht der alten Laterne flackerte.
    answer: 2 Satzglieder
    steps: [Das Licht der alten Laterne / flackerte.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Der Trainer unserer Mannschaft erklärt den Spielern die neue Taktik.
    answer: 4 Satzglieder
    steps: [Der Trainer unserer Mannschaft / erklärt / den Spielern / die neue Taktik.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Nach einer Stunde brachte der Kellner den hungrigen Gästen das Essen.
    answer: 5 Satzglieder
    steps: [Nach einer Stunde / brachte / der Kellner / den hungrigen Gästen / das Essen.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Ein heftiger Sturm entwurzelte die älteste Eiche des Dorfes.
    answer: 3 Satzglieder
    steps: [Ein heftiger Sturm / entwurzelte / die älteste Eiche des Dorfes.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Die Schwester meines Freundes studiert in Leipzig.
    answer: 3 Satzglieder
    steps: [Die Schwester meines Freundes / studiert / in Leipzig.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Wegen des Nebels fuhr der Bus sehr langsam.
    answer: 4 Satzglieder
    steps: [Wegen des Nebels / fuhr / der Bus / sehr langsam.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Meine beste Freundin schickte mir gestern eine lange Nachricht.
    answer: 5 Satzglieder
    steps: [Meine beste Freundin / schickte / mir / gestern / eine lange Nachricht.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Mit großer Vorsicht öffnete die Forscherin die Truhe.
    answer: 4 Satzglieder
    steps: [Mit großer Vorsicht / öffnete / die Forscherin / die Truhe.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Der Besitzer des Ladens begrüßt jeden Kunden.
    answer: 3 Satzglieder
    steps: [Der Besitzer des Ladens / begrüßt / jeden Kunden.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Am Ende des Konzerts spielte die Band ihr bekanntestes Lied.
    answer: 4 Satzglieder
    steps: [Am Ende des Konzerts / spielte / die Band / ihr bekanntestes Lied.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Unser neuer Mitschüler fährt jeden Morgen eilig zur Schule.
    answer: 5 Satzglieder
    steps: [Unser neuer Mitschüler / fährt / jeden Morgen / eilig / zur Schule.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
  - prompt: Am frühen Morgen sperrte die Polizei die Brücke.
    answer: 4 Satzglieder
    steps: [Am frühen Morgen / sperrte / die Polizei / die Brücke.]
    rubric: [Alle Satzglieder richtig abgetrennt, Anzahl richtig]
- id: one_element
  grades: [3, 8]
  concepts: [sentence_elements]
  bloom: Analyze
  stem: Die fett gedruckten Wörter bilden genau ein vollständiges Satzglied. Stimmt das?
  pick: 4
  parts:
  - prompt: Die Kuh **frisst frisches** Gras.
    holds: false
    steps: ['Die Satzglieder: Die Kuh / frisst / frisches Gras.']
  - prompt: Der **alte Mann** füttert die Enten.
    holds: false
    steps: ['Die Satzglieder: Der alte Mann / füttert / die Enten.']
  - prompt: '**Meine neue** Hose hat ein Loch.'
    holds: false
    steps: ['Die Satzglieder: Meine neue Hose / hat / ein Loch.']
  - prompt: Wir wandern **am nächsten Montag**.
    holds: true
    steps: ['Die Satzglieder: Wir / wandern / am nächsten Montag.']
  - prompt: Lea trägt **einen roten Schal**.
    holds: true
    steps: ['Die Satzglieder: Lea / trägt / einen roten Schal.']
  - prompt: Ich helfe **meinem kleinen Bruder**.
    holds: true
    steps: ['Die Satzglieder: Ich / helfe / meinem kleinen Bruder.']
  - prompt: Morgen bastelt **Mila eine Laterne**.
    holds: false
    steps: ['Die Satzglieder: Morgen / bastelt / Mila / eine Laterne.']
  - prompt: Abends putzt **Finn seine Zähne**.
    holds: false
    steps: ['Die Satzglieder: Abends / putzt / Finn / seine Zähne.']
  - prompt: '**Der junge Löwe** brüllt laut.'
    holds: true
    steps: ['Die Satzglieder: Der junge Löwe / brüllt / laut.']
  - prompt: Wir gehen **heute ins Kino**.
    holds: false
    steps: ['Die Satzglieder: Wir / gehen / heute / ins Kino.']
  - prompt: '**Nach dem Essen** spült Jonas die Teller.'
    holds: true
    steps: ['Die Satzglieder: Nach dem Essen / spült / Jonas / die Teller.']
  - prompt: '**Ein großes Schiff** verlässt den Hafen.'
    holds: true
    steps: ['Die Satzglieder: Ein großes Schiff / verlässt / den Hafen.']
  - prompt: Die Kinder rennen **auf den Schulhof**.
    holds: true
    steps: ['Die Satzglieder: Die Kinder / rennen / auf den Schulhof.']
  - prompt: Der Affe klettert **auf einen** Baum.
    holds: false
    steps: ['Die Satzglieder: Der Affe / klettert / auf einen Baum.']
  - prompt: Heute kocht **unser Opa**.
    holds: true
    steps: ['Die Satzglieder: Heute / kocht / unser Opa.']
  - prompt: Ich gebe **dem Pferd einen Apfel**.
    holds: false
    steps: ['Die Satzglieder: Ich / gebe / dem Pferd / einen Apfel.']
- id: subject_or_predicate
  grades: [3, 4]
  concepts: [subject_predicate]
  bloom: Analyze
  stem: Welches Satzglied ist fett gedruckt?
  pick: 3
  parts:
  - prompt: '**Meine Freundin** sammelt Steine.'
    right: das Subjekt
    wrong: [das Prädikat, ein anderes]
    steps: ['Wer oder was sammelt Steine? – meine Freundin']
  - prompt: Der Hase **hoppelt** über die Wiese.
    right: das Prädikat
    wrong: [das Subjekt, ein anderes]
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Die Robbe **fängt** einen Fisch.
    right: das Prädikat
    wrong: [das Subjekt, ein anderes]
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Den Brief bringt **der Briefträger**.
    right: das Subjekt
    wrong: [das Prädikat, ein anderes]
    steps: ['Wer oder was bringt den Brief? – der Briefträger']
  - prompt: Anna schält **einen Apfel**.
    right: ein anderes
    wrong: [das Subjekt, das Prädikat]
    steps: ['Wen oder was schält Anna? – einen Apfel']
  - prompt: Nachts heult **der Wind**.
    right: das Subjekt
    wrong: [das Prädikat, ein anderes]
    steps: ['Wer oder was heult nachts? – der Wind']
  - prompt: In der Ecke sitzt **eine Spinne**.
    right: das Subjekt
    wrong: [das Prädikat, ein anderes]
    steps: ['Wer oder was sitzt in der Ecke? – eine Spinne']
  - prompt: '**Den Schatz** findet der Pirat.'
    right: ein anderes
    wrong: [das Subjekt, das Prädikat]
    steps: ['Wen oder was findet der Pirat? – den Schatz']
  - prompt: Die Hexe reitet **über den Wald**.
    right: ein anderes
    wrong: [das Subjekt, das Prädikat]
    steps: ['Wohin reitet die Hexe? – über den Wald']
  - prompt: '**Im Winter** schläft der Bär.'
    right: ein anderes
    wrong: [das Subjekt, das Prädikat]
    steps: ['Wann schläft der Bär? – im Winter']
  - prompt: Jetzt **würfelt** Luis.
    right: das Prädikat
    wrong: [das Subjekt, ein anderes]
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
  - prompt: Im Ofen **knistert** das Feuer.
    right: das Prädikat
    wrong: [das Subjekt, ein anderes]
    steps: ['Das Verb bildet das Prädikat. Es sagt, was jemand tut oder was geschieht.']
- id: ask_subject
  grades: [3, 4]
  concepts: [subject_predicate]
  bloom: Analyze
  type: short_answer
  stem: Frage nach dem Subjekt. Schreibe Frage und Antwort auf.
  pick: 2
  parts:
  - prompt: Bald landet das Flugzeug.
    answer: Wer oder was landet bald? – das Flugzeug
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtige Antwort, je 1 Punkt', points: 2}
  - prompt: Unser Hamster knabbert Körner.
    answer: Wer oder was knabbert Körner? – unser Hamster
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtige Antwort, je 1 Punkt', points: 2}
  - prompt: Auf dem Deich grast ein Schaf.
    answer: Wer oder was grast auf dem Deich? – ein Schaf
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtige Antwort, je 1 Punkt', points: 2}
  - prompt: Mittags läutet die Glocke.
    answer: Wer oder was läutet mittags? – die Glocke
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtige Antwort, je 1 Punkt', points: 2}
  - prompt: Heute grillt mein Onkel.
    answer: Wer oder was grillt heute? – mein Onkel
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtige Antwort, je 1 Punkt', points: 2}
  - prompt: Den Ball hält der Torwart.
    answer: Wer oder was hält den Ball? – der Torwart
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtige Antwort, je 1 Punkt', points: 2}
  - prompt: Am Himmel leuchtet ein Stern.
    answer: Wer oder was leuchtet am Himmel? – ein Stern
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtige Antwort, je 1 Punkt', points: 2}
  - prompt: Die Gärtnerin pflanzt Tulpen.
    answer: Wer oder was pflanzt Tulpen? – die Gärtnerin
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtige Antwort, je 1 Punkt', points: 2}
  - prompt: Am Baum klopft der Specht.
    answer: Wer oder was klopft am Baum? – der Specht
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtige Antwort, je 1 Punkt', points: 2}
  - prompt: Die Raupe frisst ein Blatt.
    answer: Wer oder was frisst ein Blatt? – die Raupe
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtige Antwort, je 1 Punkt', points: 2}
- id: ask_object
  grades: [4, 8]
  concepts: [german_objects]
  bloom: Analyze
  type: short_answer
  stem: Frage nach dem fett gedruckten Objekt. Schreibe die Frage auf und bestimme das Objekt genau.
  pick: 3
  parts:
  - prompt: '**Den Kindern** gefällt der Film.'
    answer: Wem gefällt der Film? – Dativobjekt
    alternatives: [Wem-Ergänzung, Objekt im 3. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Samira gratuliert **ihrer Freundin**.
    answer: Wem gratuliert Samira? – Dativobjekt
    alternatives: [Wem-Ergänzung, Objekt im 3. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Die Pilotin dankt **der Mannschaft**.
    answer: Wem dankt die Pilotin? – Dativobjekt
    alternatives: [Wem-Ergänzung, Objekt im 3. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Die Feuerwehr löscht **den Brand**.
    answer: Wen oder was löscht die Feuerwehr? – Akkusativobjekt
    alternatives: [Wen-oder-was-Ergänzung, Objekt im 4. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Die Richterin befragt **den Zeugen**.
    answer: Wen oder was befragt die Richterin? – Akkusativobjekt
    alternatives: [Wen-oder-was-Ergänzung, Objekt im 4. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: '**Einen Hirsch** beobachtet der Förster.'
    answer: Wen oder was beobachtet der Förster? – Akkusativobjekt
    alternatives: [Wen-oder-was-Ergänzung, Objekt im 4. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Noah schreibt seiner Oma **eine Karte**.
    answer: Wen oder was schreibt Noah seiner Oma? – Akkusativobjekt
    alternatives: [Wen-oder-was-Ergänzung, Objekt im 4. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: '**Dem Gast** schmeckt die Suppe.'
    answer: Wem schmeckt die Suppe? – Dativobjekt
    alternatives: [Wem-Ergänzung, Objekt im 3. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Die Nachbarin bringt **uns** einen Kuchen.
    answer: Wem bringt die Nachbarin einen Kuchen? – Dativobjekt
    alternatives: [Wem-Ergänzung, Objekt im 3. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Das Fahrrad gehört **meinem Cousin**.
    answer: Wem gehört das Fahrrad? – Dativobjekt
    alternatives: [Wem-Ergänzung, Objekt im 3. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Der Kran hebt **die schwere Kiste**.
    answer: Wen oder was hebt der Kran? – Akkusativobjekt
    alternatives: [Wen-oder-was-Ergänzung, Objekt im 4. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Der Reporter stellt dem Sieger **eine Frage**.
    answer: Wen oder was stellt der Reporter dem Sieger? – Akkusativobjekt
    alternatives: [Wen-oder-was-Ergänzung, Objekt im 4. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Der Hund folgt **dem Schäfer**.
    answer: Wem folgt der Hund? – Dativobjekt
    alternatives: [Wem-Ergänzung, Objekt im 3. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Der Verkäufer zeigt **der Kundin** einen Mantel.
    answer: Wem zeigt der Verkäufer einen Mantel? – Dativobjekt
    alternatives: [Wem-Ergänzung, Objekt im 3. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Jule leiht ihrem Bruder **einen Stift**.
    answer: Wen oder was leiht Jule ihrem Bruder? – Akkusativobjekt
    alternatives: [Wen-oder-was-Ergänzung, Objekt im 4. Fall]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
- id: find_object
  grades: [4, 8]
  concepts: [german_objects]
  bloom: Understand
  stem: Schreibe das Objekt heraus, das in Klammern genannt ist.
  pick: 3
  parts:
  - prompt: Leon überreicht der Siegerin den Pokal. (Dativobjekt)
    answer: der Siegerin
    lines: 1
    steps: ['Wem überreicht Leon den Pokal? – der Siegerin']
  - prompt: Tante Eva näht mir ein Kostüm. (Akkusativobjekt)
    answer: ein Kostüm
    lines: 1
    steps: ['Wen oder was näht Tante Eva mir? – ein Kostüm']
  - prompt: Opa baut den Enkeln ein Baumhaus. (Akkusativobjekt)
    answer: ein Baumhaus
    lines: 1
    steps: ['Wen oder was baut Opa den Enkeln? – ein Baumhaus']
  - prompt: Der Wärter gibt dem Elefanten einen Apfel. (Dativobjekt)
    answer: dem Elefanten
    lines: 1
    steps: ['Wem gibt der Wärter einen Apfel? – dem Elefanten']
  - prompt: Die Amsel bringt ihren Jungen einen Wurm. (Dativobjekt)
    answer: ihren Jungen
    lines: 1
    steps: ['Wem bringt die Amsel einen Wurm? – ihren Jungen']
  - prompt: Dem Kind verschreibt der Arzt einen Saft. (Dativobjekt)
    answer: Dem Kind
    lines: 1
    steps: ['Wem verschreibt der Arzt einen Saft? – dem Kind']
  - prompt: Den Versuch erklärt der Lehrer den Kindern. (Akkusativobjekt)
    answer: Den Versuch
    lines: 1
    steps: ['Wen oder was erklärt der Lehrer den Kindern? – den Versuch']
  - prompt: David reicht seiner Mutter das Brot. (Dativobjekt)
    answer: seiner Mutter
    lines: 1
    steps: ['Wem reicht David das Brot? – seiner Mutter']
  - prompt: Die Köchin verrät uns ihr Rezept. (Akkusativobjekt)
    answer: ihr Rezept
    lines: 1
    steps: ['Wen oder was verrät die Köchin uns? – ihr Rezept']
  - prompt: Die Polizistin beschreibt dem Fahrer den Weg. (Dativobjekt)
    answer: dem Fahrer
    lines: 1
    steps: ['Wem beschreibt die Polizistin den Weg? – dem Fahrer']
  - prompt: Dem Ritter verspricht der König eine Belohnung. (Dativobjekt)
    answer: Dem Ritter
    lines: 1
    steps: ['Wem verspricht der König eine Belohnung? – dem Ritter']
  - prompt: Der Kellner empfiehlt den Gästen den Salat. (Akkusativobjekt)
    answer: den Salat
    lines: 1
    steps: ['Wen oder was empfiehlt der Kellner den Gästen? – den Salat']
  - prompt: Aylin verkauft einem Jungen ihren Roller. (Akkusativobjekt)
    answer: ihren Roller
    lines: 1
    steps: ['Wen oder was verkauft Aylin einem Jungen? – ihren Roller']
  - prompt: Marie schickt ihrem Onkel ein Foto. (Akkusativobjekt)
    answer: ein Foto
    lines: 1
    steps: ['Wen oder was schickt Marie ihrem Onkel? – ein Foto']
- id: time_or_place
  grades: [4, 4]
  concepts: [adverbials]
  bloom: Understand
  stem: Schreibe die Angabe heraus, die in Klammern genannt ist.
  pick: 3
  parts:
  - prompt: Am Waldrand steht ein Reh frühmorgens. (Ortsangabe)
    answer: Am Waldrand
    lines: 1
    steps: ['Wo steht ein Reh frühmorgens? – am Waldrand']
  - prompt: Can übernachtet am Samstag im Zelt. (Zeitangabe)
    answer: am Samstag
    lines: 1
    steps: ['Wann übernachtet Can im Zelt? – am Samstag']
  - prompt: Um acht Uhr wartet Zoe an der Ampel. (Ortsangabe)
    answer: an der Ampel
    lines: 1
    steps: ['Wo wartet Zoe um acht Uhr? – an der Ampel']
  - prompt: Am Freitag turnt die Klasse in der Halle. (Zeitangabe)
    answer: Am Freitag
    lines: 1
    steps: ['Wann turnt die Klasse in der Halle? – am Freitag']
  - prompt: Der Hund döst jetzt unter dem Tisch. (Ortsangabe)
    answer: unter dem Tisch
    lines: 1
    steps: ['Wo döst der Hund jetzt? – unter dem Tisch']
  - prompt: Max spielt am Nachmittag im Garten. (Zeitangabe)
    answer: am Nachmittag
    lines: 1
    steps: ['Wann spielt Max im Garten? – am Nachmittag']
  - prompt: Im Sommer badet Oma im See. (Zeitangabe)
    answer: Im Sommer
    lines: 1
    steps: ['Wann badet Oma im See? – im Sommer']
  - prompt: Der Chor probt heute in der Aula. (Ortsangabe)
    answer: in der Aula
    lines: 1
    steps: ['Wo probt der Chor heute? – in der Aula']
  - prompt: Im Bett liest Timo abends. (Ortsangabe)
    answer: Im Bett
    lines: 1
    steps: ['Wo liest Timo abends? – im Bett']
  - prompt: Lotta rodelt in den Ferien im Park. (Zeitangabe)
    answer: in den Ferien
    lines: 1
    steps: ['Wann rodelt Lotta im Park? – in den Ferien']
  - prompt: Der Kater liegt mittags auf der Bank. (Zeitangabe)
    answer: mittags
    lines: 1
    steps: ['Wann liegt der Kater auf der Bank? – mittags']
  - prompt: Papa arbeitet morgen im Keller. (Ortsangabe)
    answer: im Keller
    lines: 1
    steps: ['Wo arbeitet Papa morgen? – im Keller']
- id: adverbial_kind
  grades: [5, 8]
  concepts: [adverbials]
  bloom: Understand
  stem: Was gibt die fett gedruckte adverbiale Bestimmung an?
  pick: 3
  parts:
  - prompt: Die Gruppe wandert **auf den Gipfel**.
    right: den Ort
    wrong: [die Zeit, den Grund, die Art und Weise]
    steps: ['Wohin wandert die Gruppe? – auf den Gipfel']
  - prompt: Der Sieger weinte **vor Freude**.
    right: den Grund
    wrong: [die Zeit, den Ort, die Art und Weise]
    steps: ['Warum weinte der Sieger? – vor Freude']
  - prompt: Der Schlüssel liegt **in der Schublade**.
    right: den Ort
    wrong: [die Zeit, den Grund, die Art und Weise]
    steps: ['Wo liegt der Schlüssel? – in der Schublade']
  - prompt: '**Wegen der Hitze** schließt die Schule.'
    right: den Grund
    wrong: [die Zeit, den Ort, die Art und Weise]
    steps: ['Warum schließt die Schule? – wegen der Hitze']
  - prompt: Die Katze schleicht **lautlos**.
    right: die Art und Weise
    wrong: [die Zeit, den Ort, den Grund]
    steps: ['Wie schleicht die Katze? – lautlos']
  - prompt: Das Training beginnt **in einer Stunde**.
    right: die Zeit
    wrong: [den Ort, den Grund, die Art und Weise]
    steps: ['Wann beginnt das Training? – in einer Stunde']
  - prompt: Der Dieb flüchtete **in großer Eile**.
    right: die Art und Weise
    wrong: [die Zeit, den Ort, den Grund]
    steps: ['Wie flüchtete der Dieb? – in großer Eile']
  - prompt: Das Kind zittert **vor Kälte**.
    right: den Grund
    wrong: [die Zeit, den Ort, die Art und Weise]
    steps: ['Warum zittert das Kind? – vor Kälte']
  - prompt: '**Vor dem Bahnhof** wartet ein Taxi.'
    right: den Ort
    wrong: [die Zeit, den Grund, die Art und Weise]
    steps: ['Wo wartet ein Taxi? – vor dem Bahnhof']
  - prompt: '**Am Wochenende** ruht die Arbeit.'
    right: die Zeit
    wrong: [den Ort, den Grund, die Art und Weise]
    steps: ['Wann ruht die Arbeit? – am Wochenende']
  - prompt: '**Vor Sonnenaufgang** öffnet der Markt.'
    right: die Zeit
    wrong: [den Ort, den Grund, die Art und Weise]
    steps: ['Wann öffnet der Markt? – vor Sonnenaufgang']
  - prompt: Die Pianistin spielte **mit viel Gefühl**.
    right: die Art und Weise
    wrong: [die Zeit, den Ort, den Grund]
    steps: ['Wie spielte die Pianistin? – mit viel Gefühl']
- id: ask_adverbial
  grades: [5, 8]
  concepts: [adverbials]
  bloom: Analyze
  type: short_answer
  stem: Frage nach dem fett gedruckten Satzglied. Schreibe die Frage auf und bestimme es genau.
  pick: 3
  parts:
  - prompt: Der Laden schließt **am Abend**.
    answer: Wann schließt der Laden? – adverbiale Bestimmung der Zeit
    alternatives: [Temporaladverbiale, Zeitangabe]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Ronja antwortet **mit leiser Stimme**.
    answer: Wie antwortet Ronja? – adverbiale Bestimmung der Art und Weise
    alternatives: [Modaladverbiale]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Die Familie zieht bald **nach Bremen**.
    answer: Wohin zieht die Familie bald? – adverbiale Bestimmung des Ortes
    alternatives: [Lokaladverbiale, Ortsangabe]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: '**Um sieben Uhr** startet die Fähre.'
    answer: Wann startet die Fähre? – adverbiale Bestimmung der Zeit
    alternatives: [Temporaladverbiale, Zeitangabe]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Das Publikum klatschte **laut**.
    answer: Wie klatschte das Publikum? – adverbiale Bestimmung der Art und Weise
    alternatives: [Modaladverbiale]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Der Mechaniker prüft **sorgfältig** die Bremsen.
    answer: Wie prüft der Mechaniker die Bremsen? – adverbiale Bestimmung der Art und Weise
    alternatives: [Modaladverbiale]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Der Zeuge schwieg **aus Angst**.
    answer: Warum schwieg der Zeuge? – adverbiale Bestimmung des Grundes
    alternatives: [Kausaladverbiale]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Der Fuchs verlässt **nach Mitternacht** seinen Bau.
    answer: Wann verlässt der Fuchs seinen Bau? – adverbiale Bestimmung der Zeit
    alternatives: [Temporaladverbiale, Zeitangabe]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: '**Über dem Tal** kreist ein Adler.'
    answer: Wo kreist ein Adler? – adverbiale Bestimmung des Ortes
    alternatives: [Lokaladverbiale, Ortsangabe]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: '**Nächste Woche** besucht Karim seinen Opa.'
    answer: Wann besucht Karim seinen Opa? – adverbiale Bestimmung der Zeit
    alternatives: [Temporaladverbiale, Zeitangabe]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Die Läuferin erreichte **mühelos** das Ziel.
    answer: Wie erreichte die Läuferin das Ziel? – adverbiale Bestimmung der Art und Weise
    alternatives: [Modaladverbiale]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Das Orchester probt **in der Stadthalle**.
    answer: Wo probt das Orchester? – adverbiale Bestimmung des Ortes
    alternatives: [Lokaladverbiale, Ortsangabe]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: '**Aufgrund einer Störung** hält der Zug.'
    answer: Warum hält der Zug? – adverbiale Bestimmung des Grundes
    alternatives: [Kausaladverbiale]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
  - prompt: Hanna fehlt **wegen einer Erkältung**.
    answer: Warum fehlt Hanna? – adverbiale Bestimmung des Grundes
    alternatives: [Kausaladverbiale]
    lines: 1
    rubric:
    - {text: 'Passende Frage und richtiges Satzglied, je 1 Punkt', points: 2}
- id: match_young
  grades: [4, 4]
  concepts: [sentence_elements, german_objects, adverbials]
  bloom: Analyze
  stem: Ordne jedem Satzglied seinen Namen zu. Ein Name bleibt übrig.
  pick: 1
  parts:
  - prompt: Der Zauberer zeigt den Kindern einen Trick.
    pairs:
    - [Der Zauberer, Subjekt]
    - [zeigt, Prädikat]
    - [den Kindern, Dativobjekt]
    - [einen Trick, Akkusativobjekt]
    spare: [Ortsangabe]
  - prompt: Nach dem Spiel gratuliert die Trainerin dem Torwart.
    pairs:
    - [die Trainerin, Subjekt]
    - [gratuliert, Prädikat]
    - [Nach dem Spiel, Zeitangabe]
    - [dem Torwart, Dativobjekt]
    spare: [Ortsangabe]
  - prompt: In der Küche hilft Emma ihrem Vater.
    pairs:
    - [Emma, Subjekt]
    - [hilft, Prädikat]
    - [In der Küche, Ortsangabe]
    - [ihrem Vater, Dativobjekt]
    spare: [Zeitangabe]
  - prompt: Die Ente schwimmt morgens auf dem Teich.
    pairs:
    - [Die Ente, Subjekt]
    - [schwimmt, Prädikat]
    - [morgens, Zeitangabe]
    - [auf dem Teich, Ortsangabe]
    spare: [Dativobjekt]
  - prompt: Im Juni mäht der Bauer den Rasen.
    pairs:
    - [der Bauer, Subjekt]
    - [mäht, Prädikat]
    - [Im Juni, Zeitangabe]
    - [den Rasen, Akkusativobjekt]
    spare: [Dativobjekt]
  - prompt: Auf dem Markt kauft Jakob einen Kürbis.
    pairs:
    - [Jakob, Subjekt]
    - [kauft, Prädikat]
    - [Auf dem Markt, Ortsangabe]
    - [einen Kürbis, Akkusativobjekt]
    spare: [Dativobjekt]
- id: match
  grades: [5, 8]
  concepts: [sentence_elements, german_objects, adverbials]
  bloom: Analyze
  stem: Ordne jedem Satzglied seine Bezeichnung zu. Eine bleibt übrig.
  pick: 1
  parts:
  - prompt: Aus Scham versteckte der Junge hastig den Zettel.
    pairs:
    - [der Junge, Subjekt]
    - [versteckte, Prädikat]
    - [Aus Scham, adverbiale Bestimmung des Grundes]
    - [hastig, adverbiale Bestimmung der Art und Weise]
    - [den Zettel, Akkusativobjekt]
    spare: [Dativobjekt]
  - prompt: Gestern übergab der Bote dem Nachbarn ein Paket.
    pairs:
    - [der Bote, Subjekt]
    - [übergab, Prädikat]
    - [Gestern, adverbiale Bestimmung der Zeit]
    - [dem Nachbarn, Dativobjekt]
    - [ein Paket, Akkusativobjekt]
    spare: [adverbiale Bestimmung des Grundes]
  - prompt: Abends gießt die Gärtnerin gründlich den Rasen.
    pairs:
    - [die Gärtnerin, Subjekt]
    - [gießt, Prädikat]
    - [Abends, adverbiale Bestimmung der Zeit]
    - [gründlich, adverbiale Bestimmung der Art und Weise]
    - [den Rasen, Akkusativobjekt]
    spare: [Dativobjekt]
  - prompt: Geduldig erklärt die Ärztin dem Patienten den Befund.
    pairs:
    - [die Ärztin, Subjekt]
    - [erklärt, Prädikat]
    - [Geduldig, adverbiale Bestimmung der Art und Weise]
    - [dem Patienten, Dativobjekt]
    - [den Befund, Akkusativobjekt]
    spare: [adverbiale Bestimmung des Grundes]
  - prompt: Wegen des Hochwassers sperrt die Stadt morgen den Uferweg.
    pairs:
    - [die Stadt, Subjekt]
    - [sperrt, Prädikat]
    - [Wegen des Hochwassers, adverbiale Bestimmung des Grundes]
    - [morgen, adverbiale Bestimmung der Zeit]
    - [den Uferweg, Akkusativobjekt]
    spare: [Dativobjekt]
  - prompt: Am Montag half Yusuf bereitwillig seinem Onkel.
    pairs:
    - [Yusuf, Subjekt]
    - [half, Prädikat]
    - [Am Montag, adverbiale Bestimmung der Zeit]
    - [bereitwillig, adverbiale Bestimmung der Art und Weise]
    - [seinem Onkel, Dativobjekt]
    spare: [adverbiale Bestimmung des Grundes]
  - prompt: Der Detektiv folgte unauffällig dem Verdächtigen zum Hafen.
    pairs:
    - [Der Detektiv, Subjekt]
    - [folgte, Prädikat]
    - [unauffällig, adverbiale Bestimmung der Art und Weise]
    - [dem Verdächtigen, Dativobjekt]
    - [zum Hafen, adverbiale Bestimmung des Ortes]
    spare: [adverbiale Bestimmung des Grundes]
  - prompt: Auf dem Dachboden entdeckte Merle gestern einen Koffer.
    pairs:
    - [Merle, Subjekt]
    - [entdeckte, Prädikat]
    - [Auf dem Dachboden, adverbiale Bestimmung des Ortes]
    - [gestern, adverbiale Bestimmung der Zeit]
    - [einen Koffer, Akkusativobjekt]
    spare: [Dativobjekt]
- id: rare_objects
  grades: [7, 8]
  concepts: [german_objects]
  bloom: Analyze
  type: short_answer
  stem: Bestimme das fett gedruckte Objekt genau.
  pick: 3
  parts:
  - prompt: Sie widerspricht **der Behauptung**.
    answer: Dativobjekt
    alternatives: [Wem-Ergänzung, Objekt im 3. Fall]
    lines: 1
    steps: ['Wem widerspricht sie?']
  - prompt: Wir erwarten **deine Antwort**.
    answer: Akkusativobjekt
    alternatives: [Wen-oder-was-Ergänzung, Objekt im 4. Fall]
    lines: 1
    steps: ['Wen oder was erwarten wir?']
  - prompt: Der Plan bedarf **einer Änderung**.
    answer: Genitivobjekt
    alternatives: [Objekt im 2. Fall]
    lines: 1
    steps: ['Wessen bedarf der Plan?']
  - prompt: Er kümmert sich **um den Hund**.
    answer: Präpositionalobjekt
    alternatives: [präpositionales Objekt]
    lines: 1
    steps: ['Um wen kümmert er sich?']
  - prompt: '**Diesen Fehler** bedauere ich.'
    answer: Akkusativobjekt
    alternatives: [Wen-oder-was-Ergänzung, Objekt im 4. Fall]
    lines: 1
    steps: ['Wen oder was bedauere ich?']
  - prompt: Die Stadt gedenkt **der Opfer**.
    answer: Genitivobjekt
    alternatives: [Objekt im 2. Fall]
    lines: 1
    steps: ['Wessen gedenkt die Stadt?']
  - prompt: Sie enthielt sich **der Stimme**.
    answer: Genitivobjekt
    alternatives: [Objekt im 2. Fall]
    lines: 1
    steps: ['Wessen enthielt sie sich?']
  - prompt: Man verdächtigt ihn **des Diebstahls**.
    answer: Genitivobjekt
    alternatives: [Objekt im 2. Fall]
    lines: 1
    steps: ['Wessen verdächtigt man ihn?']
  - prompt: Lena denkt **an ihre Prüfung**.
    answer: Präpositionalobjekt
    alternatives: [präpositionales Objekt]
    lines: 1
    steps: ['Woran denkt Lena?']
  - prompt: Ich vertraue **der Ärztin**.
    answer: Dativobjekt
    alternatives: [Wem-Ergänzung, Objekt im 3. Fall]
    lines: 1
    steps: ['Wem vertraue ich?']
  - prompt: Wir warten **auf den Bus**.
    answer: Präpositionalobjekt
    alternatives: [präpositionales Objekt]
    lines: 1
    steps: ['Worauf warten wir?']
  - prompt: Die Klasse diskutiert **über den Film**.
    answer: Präpositionalobjekt
    alternatives: [präpositionales Objekt]
    lines: 1
    steps: ['Worüber diskutiert die Klasse?']
- id: error_subject
  grades: [3, 4]
  concepts: [subject_predicate]
  bloom: Evaluate
  type: error_analysis
  stem: Hier stimmt etwas nicht. Erkläre den Fehler mit einer Frage. Nenne das richtige Subjekt.
  pick: 1
  parts:
  - prompt: '**Um acht Uhr** beginnt der Unterricht.


      Ein Kind sagt: „Das fett gedruckte Satzglied ist das Subjekt.“'
    answer: 'Das Subjekt ist „der Unterricht“, denn man fragt: Wer oder was beginnt um acht Uhr? Das fett gedruckte Satzglied antwortet
      auf die Frage „Wann?“.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: '**In der Nacht** scheint der Mond.


      Ein Kind sagt: „Das fett gedruckte Satzglied ist das Subjekt.“'
    answer: 'Das Subjekt ist „der Mond“, denn man fragt: Wer oder was scheint in der Nacht? Das fett gedruckte Satzglied antwortet auf
      die Frage „Wann?“.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: '**Auf dem See** schaukelt ein Boot.


      Ein Kind sagt: „Das fett gedruckte Satzglied ist das Subjekt.“'
    answer: 'Das Subjekt ist „ein Boot“, denn man fragt: Wer oder was schaukelt auf dem See? Das fett gedruckte Satzglied antwortet
      auf die Frage „Wo?“.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: '**Den Vogel** jagt die Katze.


      Ein Kind sagt: „Das fett gedruckte Satzglied ist das Subjekt.“'
    answer: 'Das Subjekt ist „die Katze“, denn man fragt: Wer oder was jagt den Vogel? Das fett gedruckte Satzglied antwortet auf die
      Frage „Wen oder was?“.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: '**Den Baum** fällt der Gärtner.


      Ein Kind sagt: „Das fett gedruckte Satzglied ist das Subjekt.“'
    answer: 'Das Subjekt ist „der Gärtner“, denn man fragt: Wer oder was fällt den Baum? Das fett gedruckte Satzglied antwortet auf
      die Frage „Wen oder was?“.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: '**Im Schloss** spukt ein Gespenst.


      Ein Kind sagt: „Das fett gedruckte Satzglied ist das Subjekt.“'
    answer: 'Das Subjekt ist „ein Gespenst“, denn man fragt: Wer oder was spukt im Schloss? Das fett gedruckte Satzglied antwortet auf
      die Frage „Wo?“.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
- id: error
  grades: [5, 8]
  concepts: [sentence_elements, german_objects, adverbials]
  bloom: Evaluate
  type: error_analysis
  stem: Das Satzglied wurde falsch bestimmt. Erkläre den Fehler mithilfe der Frageprobe und berichtige ihn.
  pick: 1
  parts:
  - prompt: 'Das Fest endet **vor Mitternacht**.


      Jemand sagt: „Das fett gedruckte Satzglied ist eine adverbiale Bestimmung des Ortes.“'
    answer: 'Man fragt: Wann endet das Fest? Die Frage „Wo?“ passt nicht. Richtig ist: adverbiale Bestimmung der Zeit.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: '**Den Stürmer** verwarnt der Schiedsrichter.


      Jemand sagt: „Das fett gedruckte Satzglied ist das Subjekt.“'
    answer: 'Man fragt: Wen oder was verwarnt der Schiedsrichter? Die Frage „Wer oder was?“ passt nicht. Richtig ist: Akkusativobjekt.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: 'Dem Verein gehört **der Pokal**.


      Jemand sagt: „Das fett gedruckte Satzglied ist ein Akkusativobjekt.“'
    answer: 'Man fragt: Wer oder was gehört dem Verein? Die Frage „Wen oder was?“ passt nicht. Richtig ist: Subjekt.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: 'Der Anwalt glaubt **dem Zeugen**.


      Jemand sagt: „Das fett gedruckte Satzglied ist ein Akkusativobjekt.“'
    answer: 'Man fragt: Wem glaubt der Anwalt? Die Frage „Wen oder was?“ passt nicht. Richtig ist: Dativobjekt.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: '**Der Klasse** gefällt der Vorschlag.


      Jemand sagt: „Das fett gedruckte Satzglied ist das Subjekt.“'
    answer: 'Man fragt: Wem gefällt der Vorschlag? Die Frage „Wer oder was?“ passt nicht. Richtig ist: Dativobjekt.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: 'Felix ruft **seinen Freund**.


      Jemand sagt: „Das fett gedruckte Satzglied ist ein Dativobjekt.“'
    answer: 'Man fragt: Wen oder was ruft Felix? Die Frage „Wem?“ passt nicht. Richtig ist: Akkusativobjekt.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: 'Nora joggt **jeden Morgen**.


      Jemand sagt: „Das fett gedruckte Satzglied ist ein Akkusativobjekt.“'
    answer: 'Man fragt: Wann joggt Nora? Die Frage „Wen oder was?“ passt nicht. Richtig ist: adverbiale Bestimmung der Zeit.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
  - prompt: 'Der Hund winselt **vor Hunger**.


      Jemand sagt: „Das fett gedruckte Satzglied ist eine adverbiale Bestimmung des Ortes.“'
    answer: 'Man fragt: Warum winselt der Hund? Die Frage „Wo?“ passt nicht. Richtig ist: adverbiale Bestimmung des Grundes.'
    lines: 3
    rubric: [Passende Frage gestellt, 'Erklärt, warum die Aussage nicht stimmt', Richtige Lösung genannt]
- id: plan_young
  grades: [4, 4]
  concepts: [german_objects, adverbials]
  bloom: Create
  type: short_answer
  stem: Bilde mit dem Verb einen eigenen Satz nach diesem Bauplan. Trenne die Satzglieder mit Strichen ab.
  pick: 1
  parts:
  - prompt: 'Subjekt – Prädikat – Dativobjekt – Akkusativobjekt


      Verb: schenken'
    answer: 'Zum Beispiel: Pia / schenkt / ihrem Freund / ein Bild.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'Zeitangabe – Prädikat – Subjekt – Dativobjekt


      Verb: winken'
    answer: 'Zum Beispiel: Jetzt / winkt / die Königin / den Leuten.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'Subjekt – Prädikat – Zeitangabe – Dativobjekt


      Verb: helfen'
    answer: 'Zum Beispiel: Ole / hilft / morgen / seiner Oma.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'Zeitangabe – Prädikat – Subjekt – Ortsangabe


      Verb: tanzen'
    answer: 'Zum Beispiel: Am Abend / tanzen / die Kinder / im Hof.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'Zeitangabe – Prädikat – Subjekt – Akkusativobjekt


      Verb: kaufen'
    answer: 'Zum Beispiel: Heute / kauft / Mama / einen Besen.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'Ortsangabe – Prädikat – Subjekt – Akkusativobjekt


      Verb: finden'
    answer: 'Zum Beispiel: Im Wald / findet / Tim / einen Pilz.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
- id: plan
  grades: [5, 8]
  concepts: [sentence_elements, german_objects, adverbials]
  bloom: Create
  type: short_answer
  stem: Bilde mit dem Verb einen eigenen Satz nach diesem Bauplan. Trenne die Satzglieder mit Strichen ab.
  pick: 1
  parts:
  - prompt: 'Subjekt – Prädikat – Dativobjekt – adverbiale Bestimmung der Art und Weise


      Verb: antworten'
    answer: 'Zum Beispiel: Die Verkäuferin / antwortet / dem Kunden / freundlich.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'adverbiale Bestimmung der Zeit – Prädikat – Subjekt – Dativobjekt – Akkusativobjekt


      Verb: schenken'
    answer: 'Zum Beispiel: Morgen / schenkt / Pia / ihrem Freund / ein Poster.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'Dativobjekt – Prädikat – Subjekt – adverbiale Bestimmung der Zeit – Akkusativobjekt


      Verb: senden'
    answer: 'Zum Beispiel: Meinem Bruder / sendet / meine Tante / heute / ein Päckchen.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'adverbiale Bestimmung der Zeit – Prädikat – Subjekt – adverbiale Bestimmung der Art und Weise – adverbiale Bestimmung des
      Ortes


      Verb: rennen'
    answer: 'Zum Beispiel: Nach der Schule / rennen / die Kinder / schnell / zum Bus.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'Subjekt – Prädikat – adverbiale Bestimmung der Art und Weise – Akkusativobjekt


      Verb: öffnen'
    answer: 'Zum Beispiel: Der Wächter / öffnet / vorsichtig / das Tor.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'Subjekt – Prädikat – adverbiale Bestimmung der Art und Weise – adverbiale Bestimmung des Ortes


      Verb: warten'
    answer: 'Zum Beispiel: Die Fans / warten / geduldig / vor dem Stadion.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'adverbiale Bestimmung des Grundes – Prädikat – Subjekt – Akkusativobjekt


      Verb: verschieben'
    answer: 'Zum Beispiel: Wegen des Regens / verschiebt / der Verein / das Turnier.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
  - prompt: 'adverbiale Bestimmung des Ortes – Prädikat – Subjekt – Dativobjekt


      Verb: begegnen'
    answer: 'Zum Beispiel: Im Park / begegnet / Ole / seiner Lehrerin.'
    lines: 2
    rubric: [Alle verlangten Satzglieder kommen vor, Die Reihenfolge stimmt, Der Satz ist sinnvoll und grammatisch richtig, Die Satzglieder
        sind richtig abgetrennt]
- id: own_sentence
  grades: [3, 4]
  concepts: [sentence_elements, subject_predicate]
  bloom: Create
  type: short_answer
  stem: Bilde mit dem Subjekt einen Satz aus mindestens drei Satzgliedern. Unterstreiche das Prädikat. Stelle den Satz dann einmal um.
  pick: 1
  parts:
  - prompt: 'Subjekt: **ein Pinguin**'
    answer: 'Zum Beispiel: Ein Pinguin **watschelt** über das Eis. Über das Eis **watschelt** ein Pinguin.'
    lines: 3
    rubric: [Sinnvoller Satz mit dem Subjekt, Mindestens drei Satzglieder, Prädikat unterstrichen, Richtig umgestellt]
  - prompt: 'Subjekt: **der Roboter**'
    answer: 'Zum Beispiel: Der Roboter **arbeitet** in der Fabrik. In der Fabrik **arbeitet** der Roboter.'
    lines: 3
    rubric: [Sinnvoller Satz mit dem Subjekt, Mindestens drei Satzglieder, Prädikat unterstrichen, Richtig umgestellt]
  - prompt: 'Subjekt: **die Astronautin**'
    answer: 'Zum Beispiel: Die Astronautin **fliegt** zum Mond. Zum Mond **fliegt** die Astronautin.'
    lines: 3
    rubric: [Sinnvoller Satz mit dem Subjekt, Mindestens drei Satzglieder, Prädikat unterstrichen, Richtig umgestellt]
  - prompt: 'Subjekt: **mein Freund**'
    answer: 'Zum Beispiel: Mein Freund **trainiert** am Montag. Am Montag **trainiert** mein Freund.'
    lines: 3
    rubric: [Sinnvoller Satz mit dem Subjekt, Mindestens drei Satzglieder, Prädikat unterstrichen, Richtig umgestellt]
  - prompt: 'Subjekt: **der Riese**'
    answer: 'Zum Beispiel: Der Riese **schnarcht** in der Höhle. In der Höhle **schnarcht** der Riese.'
    lines: 3
    rubric: [Sinnvoller Satz mit dem Subjekt, Mindestens drei Satzglieder, Prädikat unterstrichen, Richtig umgestellt]
  - prompt: 'Subjekt: **das Känguru**'
    answer: 'Zum Beispiel: Das Känguru **hüpft** durch das Gras. Durch das Gras **hüpft** das Känguru.'
    lines: 3
    rubric: [Sinnvoller Satz mit dem Subjekt, Mindestens drei Satzglieder, Prädikat unterstrichen, Richtig umgestellt]
- id: prove
  grades: [3, 8]
  concepts: [sentence_elements]
  bloom: Evaluate
  type: justify
  stem: Bilden die fett gedruckten Wörter ein Satzglied oder zwei? Stelle den Satz um und begründe damit.
  pick: 1
  parts:
  - prompt: Malik radelt **morgen zum Freibad**.
    answer: 'Zwei Satzglieder. Die Wörter lassen sich beim Umstellen trennen, jeder Teil kann allein vor dem Prädikat stehen: Morgen
      radelt Malik zum Freibad.'
    lines: 3
    rubric: [Richtig entschieden, Den Satz passend umgestellt, Mit dem Ergebnis der Umstellprobe begründet]
  - prompt: Greta streichelt **den weichen grauen Hasen**.
    answer: 'Ein Satzglied. Die Wörter bleiben beim Umstellen zusammen und können gemeinsam vor dem Prädikat stehen: Den weichen grauen
      Hasen streichelt Greta.'
    lines: 3
    rubric: [Richtig entschieden, Den Satz passend umgestellt, Mit dem Ergebnis der Umstellprobe begründet]
  - prompt: Der Schal gehört **meiner großen Schwester**.
    answer: 'Ein Satzglied. Die Wörter bleiben beim Umstellen zusammen und können gemeinsam vor dem Prädikat stehen: Meiner großen Schwester
      gehört der Schal.'
    lines: 3
    rubric: [Richtig entschieden, Den Satz passend umgestellt, Mit dem Ergebnis der Umstellprobe begründet]
  - prompt: Die Möwe sitzt **auf einem hohen Mast**.
    answer: 'Ein Satzglied. Die Wörter bleiben beim Umstellen zusammen und können gemeinsam vor dem Prädikat stehen: Auf einem hohen
      Mast sitzt die Möwe.'
    lines: 3
    rubric: [Richtig entschieden, Den Satz passend umgestellt, Mit dem Ergebnis der Umstellprobe begründet]
  - prompt: Henri bastelt **heute einen Stern**.
    answer: 'Zwei Satzglieder. Die Wörter lassen sich beim Umstellen trennen, jeder Teil kann allein vor dem Prädikat stehen: Heute
      bastelt Henri einen Stern.'
    lines: 3
    rubric: [Richtig entschieden, Den Satz passend umgestellt, Mit dem Ergebnis der Umstellprobe begründet]
  - prompt: Ella gewinnt **diesmal den Wettlauf**.
    answer: 'Zwei Satzglieder. Die Wörter lassen sich beim Umstellen trennen, jeder Teil kann allein vor dem Prädikat stehen: Diesmal
      gewinnt Ella den Wettlauf.'
    lines: 3
    rubric: [Richtig entschieden, Den Satz passend umgestellt, Mit dem Ergebnis der Umstellprobe begründet]
  - prompt: Wir zelten **in den nächsten Ferien**.
    answer: 'Ein Satzglied. Die Wörter bleiben beim Umstellen zusammen und können gemeinsam vor dem Prädikat stehen: In den nächsten
      Ferien zelten wir.'
    lines: 3
    rubric: [Richtig entschieden, Den Satz passend umgestellt, Mit dem Ergebnis der Umstellprobe begründet]
  - prompt: Der Wirt serviert **dem Gast einen Tee**.
    answer: 'Zwei Satzglieder. Die Wörter lassen sich beim Umstellen trennen, jeder Teil kann allein vor dem Prädikat stehen: Dem Gast
      serviert der Wirt einen Tee.'
    lines: 3
    rubric: [Richtig entschieden, Den Satz passend umgestellt, Mit dem Ergebnis der Umstellprobe begründet]
- id: which_element
  grades: [5, 8]
  concepts: [sentence_elements, german_objects, adverbials]
  bloom: Analyze
  stem: Welches Satzglied ist fett gedruckt?
  pick: 3
  parts:
  - prompt: Die Tischlerin baut uns **ein Regal**.
    right: Akkusativobjekt
    wrong: [Subjekt, Dativobjekt, Adverbiale]
    steps: ['Wen oder was baut die Tischlerin uns? – ein Regal']
  - prompt: '**Den Aufsatz** lobte die Jury.'
    right: Akkusativobjekt
    wrong: [Subjekt, Dativobjekt, Adverbiale]
    steps: ['Wen oder was lobte die Jury? – den Aufsatz']
  - prompt: Das Baby schlief **die ganze Nacht**.
    right: Adverbiale
    wrong: [Subjekt, Dativobjekt, Akkusativobjekt]
    steps: ['Wann schlief das Baby? – die ganze Nacht']
  - prompt: Dem Jungen gefällt **das Geschenk**.
    right: Subjekt
    wrong: [Dativobjekt, Akkusativobjekt, Adverbiale]
    steps: ['Wer oder was gefällt dem Jungen? – das Geschenk']
  - prompt: Gestern klingelte **ein Fremder**.
    right: Subjekt
    wrong: [Dativobjekt, Akkusativobjekt, Adverbiale]
    steps: ['Wer oder was klingelte gestern? – ein Fremder']
  - prompt: Der Lotse hilft **den Schulkindern**.
    right: Dativobjekt
    wrong: [Subjekt, Akkusativobjekt, Adverbiale]
    steps: ['Wem hilft der Lotse? – den Schulkindern']
  - prompt: Der Sturm beschädigte **das Dach**.
    right: Akkusativobjekt
    wrong: [Subjekt, Dativobjekt, Adverbiale]
    steps: ['Wen oder was beschädigte der Sturm? – das Dach']
  - prompt: Der Läufer stürzte **wegen der Glätte**.
    right: Adverbiale
    wrong: [Subjekt, Dativobjekt, Akkusativobjekt]
    steps: ['Warum stürzte der Läufer? – wegen der Glätte']
  - prompt: Den Radweg blockiert **ein Lastwagen**.
    right: Subjekt
    wrong: [Dativobjekt, Akkusativobjekt, Adverbiale]
    steps: ['Wer oder was blockiert den Radweg? – ein Lastwagen']
  - prompt: '**Jeden Dienstag** übt der Chor.'
    right: Adverbiale
    wrong: [Subjekt, Dativobjekt, Akkusativobjekt]
    steps: ['Wann übt der Chor? – jeden Dienstag']
  - prompt: Ihm fehlte **der Mut**.
    right: Subjekt
    wrong: [Dativobjekt, Akkusativobjekt, Adverbiale]
    steps: ['Wer oder was fehlte ihm? – der Mut']
  - prompt: Das Grundstück gehört **der Gemeinde**.
    right: Dativobjekt
    wrong: [Subjekt, Akkusativobjekt, Adverbiale]
    steps: ['Wem gehört das Grundstück? – der Gemeinde']
  - prompt: '**Dem Forscher** gelang die Lösung.'
    right: Dativobjekt
    wrong: [Subjekt, Akkusativobjekt, Adverbiale]
    steps: ['Wem gelang die Lösung? – dem Forscher']
  - prompt: Die Herde rastet **am Fluss**.
    right: Adverbiale
    wrong: [Subjekt, Dativobjekt, Akkusativobjekt]
    steps: ['Wo rastet die Herde? – am Fluss']
  - prompt: Amira verzeiht **ihrem Bruder**.
    right: Dativobjekt
    wrong: [Subjekt, Akkusativobjekt, Adverbiale]
    steps: ['Wem verzeiht Amira? – ihrem Bruder']
  - prompt: '**Diesen Weg** kennt niemand.'
    right: Akkusativobjekt
    wrong: [Subjekt, Dativobjekt, Adverbiale]
    steps: ['Wen oder was kennt niemand? – diesen Weg']
