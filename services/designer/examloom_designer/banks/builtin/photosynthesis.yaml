# Model-written.
title: {de: Fotosynthese, en: Photosynthesis, pt: Fotossíntese}
subject: [biology, science]
languages: [de, en, pt]
concepts: [photosynthesis, cellular_respiration]
grades: [5, 12]
codes: [5-LS1-1, MS-LS1-6, MS-LS1-7, HS-LS1-5, HS-LS1-7]
---
items:
- stem: {de: 'Wahr oder falsch?', en: 'True or false?', pt: 'Verdadeiro ou falso?'}
  pick: 3
  parts:
  - prompt:
      de: Ein Blatt braucht Licht, um Zucker herzustellen.
      en: A leaf needs light to make sugar.
      pt: A folha precisa de luz para produzir açúcar.
    holds: true
  - prompt:
      de: Pflanzen nehmen ihren Zucker aus dem Boden auf.
      en: Plants take their sugar from the soil.
      pt: As plantas retiram seu açúcar do solo.
    holds: false
    steps:
    - {de: Sie stellen ihn selbst her., en: They make it themselves., pt: Elas mesmas o produzem.}
  - prompt:
      de: Auch Algen betreiben Fotosynthese.
      en: Algae carry out photosynthesis too.
      pt: As algas também fazem fotossíntese.
    holds: true
  - prompt:
      de: Pilze stellen mit Licht ihre Nahrung her.
      en: Mushrooms use light to make their food.
      pt: Os cogumelos usam a luz para produzir seu alimento.
    holds: false
    steps:
    - {de: Pilzen fehlt das Blattgrün., en: Fungi have no chlorophyll., pt: Os fungos não têm clorofila.}
  - prompt:
      de: Eine Pflanze kann auch unter einer hellen Lampe Zucker bilden.
      en: A plant can make sugar under a bright lamp.
      pt: Uma planta consegue produzir açúcar sob uma lâmpada forte.
    holds: true
  - prompt:
      de: Die Wurzeln einer Eiche betreiben Fotosynthese.
      en: The roots of an oak carry out photosynthesis.
      pt: As raízes de uma mangueira fazem fotossíntese.
    holds: false
    steps:
    - de: Sie liegen im Dunkeln und sind nicht grün.
      en: They lie in the dark and are not green.
      pt: Elas ficam no escuro e não são verdes.
  - prompt:
      de: Grüne Stängel können Fotosynthese betreiben.
      en: Green stems can carry out photosynthesis.
      pt: Caules verdes podem fazer fotossíntese.
    holds: true
  - prompt:
      de: Dünger kann einer Pflanze das Licht ersetzen.
      en: Fertilizer can replace light for a plant.
      pt: O adubo pode substituir a luz para uma planta.
      en-GB: Fertiliser can replace light for a plant.
    holds: false
    steps:
    - de: Dünger liefert Mineralstoffe, aber keine Energie.
      en: It gives minerals, but no energy.
      pt: Ele fornece sais minerais, mas não energia.
  - prompt:
      de: Die Energie in einem Apfel stammt von der Sonne.
      en: The energy in an apple came from the Sun.
      pt: A energia de uma maçã veio do Sol.
    holds: true
  - prompt:
      de: Wasserpflanzen kommen ohne Fotosynthese aus.
      en: Water plants do without photosynthesis.
      pt: As plantas aquáticas vivem sem fotossíntese.
    holds: false
    steps:
    - de: Sie nutzen das Licht, das ins Wasser dringt.
      en: They use the light that enters the water.
      pt: Elas usam a luz que entra na água.
  - prompt:
      de: Pflanzen bauen aus Zucker andere Stoffe auf.
      en: Plants build other substances from sugar.
      pt: As plantas formam outras substâncias a partir do açúcar.
    holds: true
  - prompt:
      de: Ein Nadelbaum kann keine Fotosynthese betreiben.
      en: A pine tree is unable to carry out photosynthesis.
      pt: Um pinheiro é incapaz de fazer fotossíntese.
    holds: false
    steps:
    - de: Seine Nadeln sind grüne Blätter.
      en: Its needles are green leaves.
      pt: Suas agulhas são folhas verdes.
  - prompt:
      de: Auch Moose betreiben Fotosynthese.
      en: Mosses carry out photosynthesis too.
      pt: Os musgos também fazem fotossíntese.
    holds: true
  - prompt:
      de: Ein grüner Frosch betreibt Fotosynthese.
      en: A green frog carries out photosynthesis.
      pt: Uma perereca verde faz fotossíntese.
    holds: false
    steps:
    - de: Tierzellen haben keine Chloroplasten.
      en: Its cells have no chloroplasts.
      pt: Suas células não têm cloroplastos.
  - prompt:
      de: Fotosynthese läuft auch an bewölkten Tagen ab.
      en: Photosynthesis happens on cloudy days too.
      pt: A fotossíntese também ocorre em dias nublados.
    holds: true
  - prompt:
      de: Ein Kaktus kommt ohne Fotosynthese aus.
      en: A cactus lives without photosynthesis.
      pt: Um cacto vive sem fazer fotossíntese.
    holds: false
    steps:
    - de: Sie läuft in seinem grünen Spross ab.
      en: It happens in the green stem.
      pt: Ela ocorre no caule verde.
  bloom: Remember
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
- stem: {de: Ergänze das Fachwort., en: Fill in the missing word., pt: Complete com o termo correto.}
  pick: 2
  parts:
  - prompt:
      de: Der grüne Farbstoff der Blätter heißt ___.
      en: The green pigment in leaves is called ___.
      pt: O pigmento verde das folhas chama-se ___.
    answer: {de: Chlorophyll, en: chlorophyll, pt: clorofila}
    alternatives:
    - {de: Blattgrün, en: chlorophylls, pt: clorofilas}
  - prompt:
      de: Die winzigen Poren, durch die Gase ins Blatt gelangen, heißen ___.
      en: Gases enter a leaf through tiny pores called ___.
      pt: Os gases entram na folha por poros minúsculos chamados ___.
    answer: {de: Spaltöffnungen, en: stomata, pt: estômatos}
  - prompt:
      de: Kartoffeln speichern Zucker in Form von ___.
      en: Potatoes store sugar in the form of ___.
      pt: A batata armazena açúcar na forma de ___.
    answer: {de: Stärke, en: starch, pt: amido}
  - prompt:
      de: Ein Baum nimmt Wasser über seine ___ auf.
      en: A tree takes in water through its ___.
      pt: Uma árvore absorve água pelas ___.
    answer: {de: Wurzeln, en: roots, pt: raízes}
  - prompt:
      de: Weil sie in der Nahrungskette die Nährstoffe herstellen, nennt man Pflanzen ___.
      en: Because they make the food in a food chain, plants are called ___.
      pt: Por fabricarem o alimento da cadeia alimentar, as plantas são chamadas de ___.
    answer: {de: Produzenten, en: producers, pt: produtores}
    alternatives:
    - {de: Erzeuger, en: autotrophs, pt: autótrofos}
  - prompt:
      de: Die Energie für die Fotosynthese liefert das ___.
      en: The energy for photosynthesis comes from ___.
      pt: A energia para a fotossíntese vem da ___.
    answer: {de: Licht, en: light, pt: luz}
    alternatives:
    - {de: Sonnenlicht, en: sunlight, pt: luz solar}
  - prompt:
      de: Die grünen Körperchen in einer Blattzelle heißen ___.
      en: The green bodies in a leaf cell are called ___.
      pt: As estruturas verdes de uma célula da folha chamam-se ___.
    answer: {de: Chloroplasten, en: chloroplasts, pt: cloroplastos}
  - prompt:
      de: Das Gas, aus dem ein Blatt Zucker aufbaut, heißt ___.
      en: The gas from which a leaf builds sugar is ___.
      pt: O gás que a folha usa para produzir açúcar é o ___.
    answer: {de: Kohlenstoffdioxid, en: carbon dioxide, pt: gás carbônico}
    alternatives:
    - {de: Kohlendioxid, en: CO₂, pt: dióxido de carbono}
  bloom: Remember
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [equation, storage, terms]
- prompt:
    de: Wird der Stoff bei der Fotosynthese verbraucht oder gebildet?
    en: Does photosynthesis use this substance or make it?
    pt: A fotossíntese consome ou produz esta substância?
  categories:
  - name: {de: verbraucht, en: used, pt: consome}
    members:
    - {de: Kohlenstoffdioxid, en: carbon dioxide, pt: gás carbônico}
    - {de: Wasser, en: water, pt: água}
  - name: {de: gebildet, en: made, pt: produz}
    members:
    - {de: Sauerstoff, en: oxygen, pt: gás oxigênio}
    - {de: Traubenzucker, en: glucose, pt: glicose}
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [equation]
- prompt:
    de: Ordne jedem Pflanzenteil seine Aufgabe zu.
    en: Match each part of a plant with its job.
    pt: Associe cada parte da planta à sua função.
  pairs:
  - - {de: Wurzelhaare, en: root hairs, pt: pelos da raiz}
    - {de: nehmen Wasser auf, en: take in water, pt: absorvem água}
  - - {de: Blattadern, en: leaf veins, pt: nervuras da folha}
    - {de: leiten Wasser und Zucker, en: carry water and sugar, pt: conduzem água e açúcar}
  - - {de: Spaltöffnungen, en: stomata, pt: estômatos}
    - {de: tauschen Gase aus, en: exchange gases, pt: trocam gases}
  - - {de: Chloroplasten, en: chloroplasts, pt: cloroplastos}
    - {de: fangen Licht ein, en: capture light, pt: captam a luz}
  spare:
  - {de: locken Insekten an, en: attract insects, pt: atraem insetos}
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [terms]
- prompt:
    de: Ordne den Weg des Wassers durch eine Pflanze. Beginne mit dem ersten Schritt.
    en: Put the path of water through a plant in order. Start with the first step.
    pt: Ordene o caminho da água na planta. Comece pela primeira etapa.
  order:
  - {de: Es versickert im Boden., en: It soaks into the soil., pt: Ela penetra no solo.}
  - {de: Es gelangt in die Wurzel., en: It enters the root., pt: Ela entra na raiz.}
  - {de: Es steigt im Stängel auf., en: It rises in the stem., pt: Ela sobe pelo caule.}
  - {de: Es erreicht die Blattzellen., en: It reaches the leaf cells., pt: Ela chega às células da folha.}
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6]
  reveals: [terms]
- prompt:
    de: Welches Gas gibt ein Blatt bei der Fotosynthese ab?
    en: Which gas does a leaf give off in photosynthesis?
    pt: Que gás a folha libera na fotossíntese?
  right: {de: Sauerstoff, en: oxygen, pt: gás oxigênio}
  wrong:
  - text: {de: Kohlenstoffdioxid, en: carbon dioxide, pt: gás carbônico}
    why: {de: Dieses Gas wird aufgenommen., en: This gas is taken in., pt: Esse gás é absorvido.}
  - text: {de: Stickstoff, en: nitrogen, pt: gás nitrogênio}
    why: {de: Er ist nicht beteiligt., en: It takes no part., pt: Ele não participa.}
  - text: {de: Wasserstoff, en: hydrogen, pt: gás hidrogênio}
    why: {de: Er wird im Zucker gebunden., en: It is bound in the sugar., pt: Ele fica no açúcar.}
  bloom: Remember
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [equation]
- prompt:
    de: Wann bildet eine Wiese am meisten Zucker?
    en: When does a meadow make the most sugar?
    pt: Quando um gramado produz mais açúcar?
  right: {de: an einem sonnigen Mittag, en: at noon on a sunny day, pt: 'ao meio-dia, com sol'}
  wrong:
  - text: {de: in einer warmen Nacht, en: late on a warm summer night, pt: durante uma noite quente}
    why:
      de: Wärme ersetzt das Licht nicht.
      en: Warmth does not replace light.
      pt: O calor não substitui a luz.
  - text: {de: in der Morgendämmerung, en: in the first light of dawn, pt: no início do amanhecer}
    why: {de: Das Licht ist noch schwach., en: The light is still weak., pt: A luz ainda é fraca.}
  - text: {de: an einem nebligen Abend, en: on a foggy evening, pt: num fim de tarde nublado}
    why: {de: Es kommt wenig Licht an., en: Little light arrives., pt: Chega pouca luz.}
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
- prompt:
    de: Woher stammt der größte Teil des Materials, aus dem trockenes Holz besteht?
    en: Where did most of the material in dry wood come from?
    pt: De onde veio a maior parte da matéria da madeira seca?
  right: {de: aus der Luft, en: from the air, pt: do ar}
  wrong:
  - text: {de: aus dem Boden, en: from the soil, pt: do solo}
    why:
      de: Der Boden liefert nur wenige Mineralstoffe.
      en: Soil gives only a few minerals.
      pt: O solo fornece só alguns minerais.
  - text: {de: aus dem Licht, en: from the light, pt: da luz}
    why:
      de: Licht ist Energie, kein Stoff.
      en: Light is energy, not matter.
      pt: A luz é energia, não matéria.
  - text: {de: aus dem Samen, en: from the seed, pt: da semente}
    why: {de: Der Samen ist winzig., en: The seed is tiny., pt: A semente é minúscula.}
  bloom: Understand
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [mass]
- type: short_answer
  bloom: Apply
  stem:
    de: Ein Zelt stand zwei Wochen auf einer Wiese. Danach ist das Gras darunter blass und schwach.
    en: A tent stood on a lawn for two weeks. The grass under it is now pale and weak.
    pt: Uma barraca ficou duas semanas sobre um gramado. A grama embaixo dela ficou pálida e fraca.
  prompt: {de: Erkläre diese Beobachtung., en: Explain this observation., pt: Explique essa observação.}
  answer:
    de: Unter dem Zelt fehlte Licht. Das Gras konnte keinen Zucker bilden und hat sein Blattgrün abgebaut.
    en: The grass had no light. It could not make sugar, and it lost its green pigment.
    pt: A grama ficou sem luz. Ela não pôde produzir açúcar e perdeu o pigmento verde.
  rubric:
  - text: {de: Es fehlte Licht, en: Light was missing, pt: Faltou luz}
  - text:
      de: Ohne Licht keine Fotosynthese
      en: No photosynthesis without light
      pt: Sem luz não há fotossíntese
  - text: {de: Folge für das Gras genannt, en: States the effect on the grass, pt: Indica o efeito na grama}
  lines: 4
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [dark]
- type: short_answer
  bloom: Apply
  stem:
    de: Eine Pflanze steht zwei Tage im Dunkeln. Dann deckt man einen Teil eines Blattes mit Folie ab. Nach einem Sonnentag prüft man
      das Blatt auf Stärke.
    en: A plant is kept in the dark for two days. Then part of one leaf is covered with foil. After a sunny day, the leaf is tested
      for starch.
    pt: Uma planta fica dois dias no escuro. Depois, parte de uma folha é coberta com papel-alumínio. Após um dia de sol, testa-se se
      há amido na folha.
  prompt:
    de: Wo wird Stärke gefunden? Begründe.
    en: Where is starch found? Give a reason.
    pt: Onde se encontra amido? Justifique.
  answer:
    de: Nur in den unbedeckten Teilen. Dort kam Licht an, sodass Zucker gebildet und als Stärke gespeichert wurde.
    en: Only in the uncovered parts. Light reached them, so they made sugar and stored it as starch.
    pt: Só nas partes descobertas. Elas receberam luz, produziram açúcar e o guardaram como amido.
  rubric:
  - text: {de: In den unbedeckten Teilen, en: In the uncovered parts, pt: Nas partes descobertas}
  - text: {de: Nur dort kam Licht an, en: Only these got light, pt: Só elas receberam luz}
  - text:
      de: Stärke entsteht aus dem gebildeten Zucker
      en: Starch comes from the sugar made
      pt: O amido vem do açúcar produzido
  lines: 4
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [terms, starch]
- type: short_answer
  bloom: Apply
  stem:
    de: Ein Efeublatt ist in der Mitte grün und am Rand weiß. Nach einem Sonnentag prüft man beide Teile auf Stärke.
    en: An ivy leaf is green in the middle and white at the edge. After a sunny day, both parts are tested for starch.
    pt: Uma folha de hera é verde no centro e branca na borda. Após um dia de sol, testa-se se há amido nas duas partes.
  prompt:
    de: Sage das Ergebnis voraus und begründe es.
    en: Predict the result and give a reason.
    pt: Preveja o resultado e justifique.
  answer:
    de: Stärke findet sich nur in der grünen Mitte. Dem weißen Rand fehlt der Farbstoff, der das Licht aufnimmt.
    en: Only the green middle holds starch. The white edge lacks the pigment that absorbs light.
    pt: Só há amido no centro verde. A borda branca não tem o pigmento que absorve a luz.
  rubric:
  - text: {de: Stärke nur im grünen Teil, en: Starch only in the green part, pt: Amido só na parte verde}
  - text:
      de: Dem weißen Teil fehlt Blattgrün
      en: The white part lacks chlorophyll
      pt: A parte branca não tem clorofila
  - text:
      de: Ohne Blattgrün keine Fotosynthese
      en: No photosynthesis without it
      pt: Sem ela não há fotossíntese
  lines: 4
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [terms, starch]
- type: short_answer
  bloom: Apply
  stem:
    de: Eine Wasserpflanze wird mit einer Lampe beleuchtet. Bei 10 cm Abstand steigen 42 Bläschen pro Minute auf. Bei 20 cm sind es
      19, bei 40 cm noch 6.
    en: A lamp shines on a water plant. At 10 cm, the plant gives off 42 bubbles a minute. At 20 cm it gives off 19, and at 40 cm just
      6.
    pt: Uma lâmpada ilumina uma planta aquática. A 10 cm, a planta solta 42 bolhas por minuto. A 20 cm solta 19 e, a 40 cm, apenas 6.
  prompt:
    de: Beschreibe den Zusammenhang und erkläre ihn.
    en: Describe the pattern and explain it.
    pt: Descreva a relação e explique-a.
  answer:
    de: Je näher die Lampe, desto mehr Bläschen. Die Pflanze erhält mehr Licht, die Fotosynthese läuft schneller und setzt mehr Sauerstoff
      frei.
    en: The closer the lamp, the more bubbles. The plant gets more light, so photosynthesis is faster and gives off more oxygen.
    pt: Quanto mais perto a lâmpada, mais bolhas. A planta recebe mais luz, a fotossíntese acelera e libera mais oxigênio.
  rubric:
  - text: {de: Näher bedeutet mehr Bläschen, en: Closer means more bubbles, pt: 'Mais perto, mais bolhas'}
  - text:
      de: Mehr Licht beschleunigt die Fotosynthese
      en: More light speeds up photosynthesis
      pt: Mais luz acelera a fotossíntese
  - text: {de: Die Bläschen enthalten Sauerstoff, en: The bubbles hold oxygen, pt: As bolhas contêm oxigênio}
  lines: 4
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [bubbles, equation]
- type: short_answer
  bloom: Apply
  prompt:
    de: Erkläre, warum auch ein Fuchs von der Fotosynthese abhängt. Nenne zwei Gründe.
    en: Explain why a fox depends on photosynthesis. Give two reasons.
    pt: Explique por que uma onça depende da fotossíntese. Dê dois motivos.
  answer:
    de: Seine Beute frisst Pflanzen, also stammt seine Nahrung letztlich aus der Fotosynthese. Außerdem atmet er den Sauerstoff, den
      Pflanzen abgeben.
    en: Its prey eats plants, so its food comes from photosynthesis in the end. It also breathes the oxygen that plants give off.
    pt: Suas presas comem plantas, logo seu alimento vem da fotossíntese. Além disso, ela respira o oxigênio que as plantas liberam.
  rubric:
  - text: {de: Die Beute frisst Pflanzen, en: Its prey eats plants, pt: As presas comem plantas}
  - text:
      de: Pflanzen stellen die Nährstoffe her
      en: Plants make the food
      pt: As plantas produzem o alimento
  - text:
      de: Der Sauerstoff stammt von Pflanzen
      en: The oxygen comes from plants
      pt: O oxigênio vem das plantas
  lines: 4
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [equation]
- type: short_answer
  bloom: Apply
  prompt:
    de: Erkläre, warum in großer Meerestiefe keine grünen Pflanzen wachsen.
    en: Explain why green plants do not grow deep in the ocean.
    pt: Explique por que não crescem plantas verdes nas grandes profundezas do mar.
  answer:
    de: Das Wasser schluckt das Licht. In der Tiefe fehlt daher die Energie, um Zucker zu bilden.
    en: Water absorbs light. Deep down there is no energy for making sugar.
    pt: A água absorve a luz. No fundo falta a energia para produzir açúcar.
  rubric:
  - text: {de: Dort kommt kein Licht an, en: No light gets there, pt: A luz não chega lá}
  - text: {de: Licht liefert die Energie, en: Light supplies the energy, pt: A luz fornece a energia}
  - text:
      de: Ohne Licht kann kein Zucker gebildet werden
      en: No sugar can be made without light
      pt: Sem luz não se produz açúcar
  lines: 4
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [dark]
- type: short_answer
  bloom: Apply
  prompt:
    de: Erkläre, wie zwei Merkmale eines Laubblattes der Fotosynthese nützen.
    en: Explain how two features of a leaf help it with photosynthesis.
    pt: Explique como duas características de uma folha ajudam na fotossíntese.
  answer:
    de: 'Zum Beispiel: Die große Fläche fängt viel Licht ein. Weil das Blatt dünn ist, erreichen Licht und Gase jede Zelle.'
    en: 'For example: its wide surface catches much light. It is thin, so light and gases reach each cell.'
    pt: 'Por exemplo: a superfície larga capta muita luz. Por ser fina, a luz e os gases chegam a cada célula.'
  rubric:
  - text: {de: Erstes Merkmal, en: First feature, pt: Primeira característica}
  - text: {de: Sein Nutzen, en: How it helps, pt: Como ela ajuda}
  - text: {de: Zweites Merkmal, en: Second feature, pt: Segunda característica}
  - text: {de: Sein Nutzen erklärt, en: How that one helps, pt: Como essa ajuda}
  lines: 5
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [leaf]
- type: short_answer
  bloom: Apply
  stem:
    de: Eine Kartoffelknolle wächst im Dunkeln. Trotzdem ist sie reich an Nährstoffen.
    en: A potato grows under the ground, in the dark. Yet it is rich in food.
    pt: A raiz da mandioca cresce no escuro. Mesmo assim, é rica em nutrientes.
  prompt:
    de: Erkläre, woher die Knolle ihre Nährstoffe bekommt.
    en: Explain where this food comes from.
    pt: Explique de onde vêm esses nutrientes.
  answer:
    de: Die Blätter bilden im Licht Zucker. Er wird nach unten geleitet und dort gespeichert.
    en: The leaves make sugar in the light. It is carried down and stored there.
    pt: As folhas produzem açúcar na luz. Ele é levado para baixo e armazenado ali.
  rubric:
  - text: {de: Die Blätter bilden Zucker, en: The leaves make sugar, pt: As folhas produzem açúcar}
  - text: {de: Er wird nach unten geleitet, en: It is carried down, pt: Ele é levado para baixo}
  - text: {de: Er wird dort gespeichert, en: It is stored there, pt: Ele é armazenado ali}
  lines: 4
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [storage]
- type: justify
  bloom: Evaluate
  stem:
    de: 'Ein junger Baum wächst in einem Kübel und wird nur gegossen. In fünf Jahren nimmt er 70 kg zu, die Erde verliert nur 60 g.
      Jemand sagt: „Bäume bauen sich aus Erde auf.“'
    en: A young tree grows in a tub and is given just water. In five years it gains 70 kg, while the soil loses 60 g. Someone says,
      “Trees are built from soil.”
    pt: 'Uma árvore jovem cresce em um vaso e só recebe água. Em cinco anos ela ganha 70 kg, e a terra perde 60 g. Alguém diz: “As árvores
      são feitas de terra.”'
  prompt:
    de: Beurteile die Aussage mithilfe der Messwerte.
    en: Use the measurements to judge this claim.
    pt: Use as medidas para avaliar a afirmação.
  answer:
    de: Die Aussage ist falsch. Der Baum nahm viel mehr zu, als die Erde verlor. Sein Material stammt vor allem aus Kohlenstoffdioxid
      und Wasser.
    en: The claim is wrong. The tree gained far more than the soil lost. Its material comes mainly from carbon dioxide and water.
    pt: A afirmação é falsa. A árvore ganhou muito mais do que a terra perdeu. Sua matéria vem principalmente do gás carbônico e da
      água.
  rubric:
  - text: {de: Aussage abgelehnt, en: Rejects the claim, pt: Rejeita a afirmação}
  - text:
      de: Zunahme und Verlust verglichen
      en: Compares the gain with the loss
      pt: Compara o ganho com a perda
  - text:
      de: Kohlenstoffdioxid als Quelle genannt
      en: Names carbon dioxide as a source
      pt: Cita o gás carbônico como fonte
  - text: {de: Wasser als Quelle genannt, en: Names water as a source, pt: Cita a água como fonte}
  lines: 5
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [mass]
- type: justify
  bloom: Evaluate
  stem:
    de: 'Eine Bohne steht am warmen Fenster und wird gegossen. Eine zweite steht ohne Wasser im kalten, dunklen Keller und geht ein.
      Eine Gruppe folgert: „Es lag am Licht.“'
    en: One bean plant stands at a warm window and is watered. Another stands in a cold, dark cellar with no water, and wilts. A group
      concludes, “It was the light.”
    pt: 'Um pé de feijão fica em uma janela quente e é regado. Outro fica sem água em um armário frio e escuro, e murcha. Um grupo conclui:
      “Foi por causa da luz.”'
  prompt:
    de: Beurteile den Versuch und schlage eine Verbesserung vor.
    en: Judge this experiment and suggest how to improve it.
    pt: Avalie o experimento e sugira uma melhoria.
  answer:
    de: Der Schluss ist nicht gesichert, denn Licht, Wärme und Wasser waren verschieden. Man darf nur das Licht ändern und sollte mehrere
      Pflanzen nehmen.
    en: The conclusion is not safe, because light, warmth and water all differed. Only the light should differ, and several plants should
      be used.
    pt: A conclusão não é segura, pois luz, calor e água eram diferentes. Só a luz deveria variar, e seria melhor usar várias plantas.
  rubric:
  - text: {de: Der Schluss ist nicht gesichert, en: The conclusion is not safe, pt: A conclusão não é segura}
  - text:
      de: Mehrere Bedingungen waren verschieden
      en: Several conditions differed
      pt: Várias condições eram diferentes
  - text: {de: Nur das Licht verändern, en: Change only the light, pt: Variar só a luz}
  lines: 4
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6]
- type: justify
  bloom: Create
  prompt:
    de: Plane einen Versuch, der zeigt, ob die Temperatur die Fotosynthese einer Wasserpflanze beeinflusst.
    en: Plan an experiment to find out whether temperature affects photosynthesis in a water plant.
    pt: Planeje um experimento para saber se a temperatura afeta a fotossíntese de uma planta aquática.
  answer:
    de: Man stellt die Pflanze in verschieden warmes Wasser und zählt jeweils die Bläschen pro Minute. Licht und Pflanze bleiben gleich.
      Jede Messung wird wiederholt.
    en: Put the plant in water at different temperatures and count the bubbles per minute. Keep the light and the plant the same. Repeat
      each count.
    pt: Coloque a planta em água a diferentes temperaturas e conte as bolhas por minuto. Mantenha a mesma luz e a mesma planta. Repita
      cada contagem.
  rubric:
  - text: {de: Die Temperatur wird verändert, en: Changes the temperature, pt: Varia a temperatura}
  - text: {de: Passende Messgröße, en: A suitable measurement, pt: Uma medida adequada}
  - text:
      de: Andere Bedingungen bleiben gleich
      en: Keeps other conditions the same
      pt: Mantém as outras condições
  - text: {de: Messungen werden wiederholt, en: Repeats the measurements, pt: Repete as medidas}
  lines: 5
  concepts: [photosynthesis]
  codes: [MS-LS1-6]
  reveals: [bubbles]
- type: justify
  bloom: Evaluate
  stem:
    de: In einem Gewächshaus wachsen Tomaten mit vier Lampen schneller als mit zwei. Mit acht Lampen wachsen sie genauso schnell wie
      mit vier.
    en: In a greenhouse, tomatoes grow faster under four lamps than under two. Under eight lamps they grow just as fast as under four.
    pt: Em uma estufa, os tomates crescem mais depressa com quatro lâmpadas do que com duas. Com oito, crescem tão depressa quanto com
      quatro.
  prompt:
    de: Beurteile, ob mehr Lampen helfen würden, und schlage etwas anderes vor.
    en: Judge whether more lamps would help, and suggest something else.
    pt: Avalie se mais lâmpadas ajudariam e sugira outra medida.
  answer:
    de: Mehr Lampen helfen nicht, denn schon die letzte Steigerung brachte nichts. Ein anderer Faktor begrenzt die Fotosynthese. Man
      könnte Kohlenstoffdioxid zuführen oder die Temperatur anpassen.
    en: More lamps will not help, since the last increase did nothing. Another factor limits photosynthesis. The grower could add carbon
      dioxide or adjust the temperature.
    pt: Mais lâmpadas não ajudam, pois o último aumento não teve efeito. Outro fator limita a fotossíntese. Pode-se fornecer gás carbônico
      ou ajustar a temperatura.
  rubric:
  - text: {de: Mit der Beobachtung begründet, en: Uses the observation, pt: Usa a observação}
  - text: {de: Ein anderer Faktor begrenzt, en: Another factor is limiting, pt: Outro fator é limitante}
  - text: {de: Passender Vorschlag, en: A suitable suggestion, pt: Uma sugestão adequada}
  lines: 4
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  grades: [6, 12]
- prompt:
    de: Welche Energieumwandlung findet bei der Fotosynthese statt?
    en: Which energy change happens in photosynthesis?
    pt: Que transformação de energia ocorre na fotossíntese?
  right: {de: Licht in chemische Energie, en: light to chemical energy, pt: luminosa em química}
  wrong:
  - text: {de: chemische Energie in Licht, en: chemical energy to light, pt: química em luminosa}
    why: {de: Die Richtung ist vertauscht., en: The direction is reversed., pt: O sentido está invertido.}
  - text: {de: Wärme in chemische Energie, en: heat to chemical energy, pt: térmica em química}
    why: {de: Wärme treibt sie nicht an., en: Heat does not drive it., pt: O calor não a alimenta.}
  - text: {de: Licht in Bewegungsenergie, en: light to kinetic energy, pt: luminosa em cinética}
    why:
      de: Die Energie wird im Zucker gespeichert.
      en: The energy is stored in sugar.
      pt: A energia fica armazenada no açúcar.
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  grades: [6, 12]
  reveals: [energy]
- prompt:
    de: Gilt die Aussage für die Fotosynthese oder für die Zellatmung?
    en: Is this true of photosynthesis or of respiration?
    pt: A afirmação vale para a fotossíntese ou para a respiração celular?
  categories:
  - name: {de: Fotosynthese, en: photosynthesis, pt: fotossíntese}
    members:
    - {de: braucht Licht, en: needs light, pt: precisa de luz}
    - {de: baut Zucker auf, en: builds sugar, pt: produz açúcar}
    - {de: läuft in Chloroplasten ab, en: happens in chloroplasts, pt: ocorre nos cloroplastos}
  - name: {de: Zellatmung, en: respiration, pt: respiração}
    members:
    - {de: läuft Tag und Nacht ab, en: goes on day and night, pt: ocorre de dia e de noite}
    - {de: baut Zucker ab, en: breaks down sugar, pt: decompõe açúcar}
    - {de: läuft auch in Tieren ab, en: happens in animals too, pt: ocorre também em animais}
  concepts: [cellular_respiration]
  codes: [MS-LS1-7, HS-LS1-7]
  reveals: [night]
  grades: [6, 12]
- type: short_answer
  bloom: Apply
  stem:
    de: In einem Teich mit vielen Pflanzen steigt der Sauerstoffgehalt am Tag. In der Nacht sinkt er.
    en: In a pond with many plants, the oxygen level rises by day. It falls at night.
    pt: Em um lago com muitas plantas, o teor de oxigênio sobe de dia. À noite ele cai.
  prompt: {de: Erkläre beide Veränderungen., en: Explain both changes., pt: Explique as duas mudanças.}
  answer:
    de: Am Tag bildet die Fotosynthese mehr Sauerstoff, als verbraucht wird. Nachts ruht sie, während Pflanzen und Tiere weiter atmen.
    en: By day, photosynthesis makes more oxygen than is used. At night it stops, while plants and animals keep respiring.
    pt: De dia, a fotossíntese produz mais oxigênio do que se consome. À noite ela para, e plantas e animais continuam respirando.
  rubric:
  - text:
      de: Am Tag überwiegt die Fotosynthese
      en: By day photosynthesis outweighs respiration
      pt: De dia a fotossíntese supera a respiração
  - text: {de: Nachts ruht die Fotosynthese, en: At night photosynthesis stops, pt: À noite a fotossíntese para}
  - text: {de: Die Zellatmung läuft weiter, en: Respiration goes on, pt: A respiração continua}
  lines: 4
  concepts: [cellular_respiration]
  codes: [MS-LS1-7, HS-LS1-7]
  reveals: [night, equation]
  grades: [6, 12]
- type: justify
  bloom: Evaluate
  prompt:
    de: 'Beurteile die Aussage: „Tiere atmen, Pflanzen betreiben stattdessen Fotosynthese.“'
    en: 'Judge this claim: “Animals respire. Plants carry out photosynthesis instead.”'
    pt: 'Avalie a afirmação: “Os animais respiram. As plantas, em vez disso, fazem fotossíntese.”'
  answer:
    de: Die Aussage ist falsch. Die Fotosynthese speichert Energie im Zucker. Um sie zu nutzen, betreiben auch Pflanzen Tag und Nacht
      Zellatmung.
    en: The claim is wrong. Photosynthesis stores energy in sugar. To use that energy, plants also respire, day and night.
    pt: A afirmação é falsa. A fotossíntese armazena energia no açúcar. Para usá-la, as plantas também respiram, de dia e de noite.
  rubric:
  - text: {de: Aussage abgelehnt, en: Rejects the claim, pt: Rejeita a afirmação}
  - text:
      de: Fotosynthese speichert Energie
      en: Photosynthesis stores energy
      pt: A fotossíntese armazena energia
  - text:
      de: Pflanzen setzen sie durch Zellatmung frei
      en: Plants release it by respiration
      pt: As plantas a liberam pela respiração
  lines: 4
  concepts: [cellular_respiration]
  codes: [MS-LS1-7, HS-LS1-7]
  reveals: [energy, night]
  grades: [6, 12]
- prompt:
    de: Womit weist man Stärke in einem Blatt nach?
    en: What is used to test a leaf for starch?
    pt: O que se usa para detectar amido em uma folha?
  right: {de: Iodlösung, en: iodine solution, pt: solução de iodo}
  wrong:
  - text: {de: Kalkwasser, en: limewater, pt: água de cal}
    why:
      de: Es weist Kohlenstoffdioxid nach.
      en: It tests for carbon dioxide.
      pt: Ela detecta gás carbônico.
  - text: {de: Salzlösung, en: salt solution, pt: solução de sal}
    why: {de: Sie färbt Stärke nicht., en: It does not stain starch., pt: Ela não tinge o amido.}
  - text: {de: Essig, en: vinegar, pt: vinagre}
    why: {de: Er färbt Stärke nicht., en: It does not stain starch., pt: Ele não tinge o amido.}
  bloom: Remember
  concepts: [photosynthesis]
  codes: [MS-LS1-6]
  reveals: [starch]
- prompt:
    de: Welches Lebewesen stellt seine Nährstoffe selbst her?
    en: Which of these makes its own food?
    pt: Qual destes seres produz o próprio alimento?
  right: {de: Farn, en: a fern, pt: samambaia}
  wrong:
  - text: {de: Schimmel, en: a yeast, pt: bolor}
    why:
      de: Pilze leben von anderen Lebewesen.
      en: Fungi feed on other living things.
      pt: Os fungos dependem de outros seres.
  - text: {de: Regenwurm, en: an earthworm, pt: minhoca}
    why: {de: Er frisst Pflanzenreste., en: It eats plant remains., pt: Ela come restos de plantas.}
  - text: {de: Raupe, en: a caterpillar, pt: lagarta}
    why: {de: Sie frisst Blätter., en: It eats leaves., pt: Ela come folhas.}
  bloom: Remember
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
- prompt:
    de: Ordne zu, welche Rolle es bei der Fotosynthese spielt.
    en: Match each with its role in photosynthesis.
    pt: Associe cada item ao seu papel na fotossíntese.
  pairs:
  - - {de: Licht, en: light, pt: luz}
    - {de: treibt den Vorgang an, en: drives the process, pt: impulsiona o processo}
  - - {de: Traubenzucker, en: glucose, pt: glicose}
    - {de: speichert die Energie, en: stores the energy, pt: armazena a energia}
  - - {de: Sauerstoff, en: oxygen, pt: gás oxigênio}
    - {de: wird als Gas frei, en: is released as a gas, pt: sai para o ar}
  - - {de: Wasser, en: water, pt: água}
    - {de: kommt aus dem Boden, en: comes from the soil, pt: vem do solo}
  spare:
  - {de: färbt das Blatt grün, en: makes the leaf green, pt: deixa a folha verde}
  bloom: Remember
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [energy, equation, terms]
- prompt:
    de: Ordne jedem Merkmal eines Blattes seinen Nutzen zu.
    en: Match each feature of a leaf with its use.
    pt: Associe cada característica da folha à sua vantagem.
  pairs:
  - - {de: große Fläche, en: wide surface, pt: superfície ampla}
    - {de: fängt viel Licht ein, en: catches much light, pt: capta muita luz}
  - - {de: Wachsschicht, en: waxy coat, pt: camada de cera}
    - {de: schützt vor Austrocknung, en: prevents drying out, pt: evita o ressecamento}
  - - {de: winzige Poren, en: tiny pores, pt: poros minúsculos}
    - {de: Gase strömen ein und aus, en: gases pass in and out, pt: gases entram e saem}
  - - {de: Netz aus Adern, en: network of veins, pt: rede de nervuras}
    - {de: verteilt das Wasser, en: distributes water, pt: distribui a água}
  spare:
  - {de: bildet Samen, en: makes seeds, pt: forma sementes}
  bloom: Remember
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [leaf, terms]
- prompt:
    de: Betreibt dieser Teil einer Pflanze Fotosynthese?
    en: Does this part of a plant carry out photosynthesis?
    pt: Esta parte da planta faz fotossíntese?
  categories:
  - name: {de: ja, en: 'yes', pt: sim}
    members:
    - {de: Grashalm, en: blade of grass, pt: folha de capim}
    - {de: Spinatblatt, en: spinach leaf, pt: folha de couve}
    - {de: grüne Erbsenhülse, en: green pea pod, pt: vagem verde}
  - name: {de: nein, en: 'no', pt: não}
    members:
    - {de: Rübe im Boden, en: carrot in the soil, pt: cenoura no solo}
    - {de: Holz im Stamm, en: wood in a trunk, pt: madeira do tronco}
    - {de: weißes Blütenblatt, en: white petal, pt: pétala branca}
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
- prompt:
    de: Wird die Fotosynthese dadurch eher schneller oder langsamer?
    en: Is this likely to speed photosynthesis up or slow it down?
    pt: Isto tende a acelerar ou a desacelerar a fotossíntese?
  categories:
  - name: {de: schneller, en: speeds it up, pt: acelera}
    members:
    - {de: Der Nebel löst sich auf., en: The fog clears., pt: A neblina se desfaz.}
    - de: Eine welke Pflanze wird gegossen.
      en: A wilted plant is watered.
      pt: Uma planta murcha é regada.
  - name: {de: langsamer, en: slows it down, pt: desacelera}
    members:
    - {de: Staub bedeckt die Blätter., en: Dust covers the leaves., pt: A poeira cobre as folhas.}
    - {de: Frost setzt ein., en: A frost sets in., pt: Começa uma geada.}
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [dark]
- prompt:
    de: Ordne den Weg der Energie. Beginne bei ihrer Quelle.
    en: Put the path of energy in order. Start at its source.
    pt: Ordene o caminho da energia. Comece pela fonte.
  order:
  - {de: Die Sonne strahlt., en: The Sun shines., pt: O Sol brilha.}
  - {de: Gras bildet Zucker., en: Grass makes sugar., pt: O capim produz açúcar.}
  - {de: Eine Kuh weidet., en: A cow grazes., pt: Uma vaca pasta.}
  - {de: Ein Kind trinkt Milch., en: A child drinks milk., pt: Uma criança bebe leite.}
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [storage]
- prompt:
    de: Ordne den Weg des Kohlenstoffs bis in eine Frucht.
    en: Order the path of carbon into a fruit.
    pt: Ordene o caminho do carbono até um fruto.
  order:
  - {de: Er ist Teil der Luft., en: It is part of the air., pt: Ele faz parte do ar.}
  - {de: Er gelangt ins Blatt., en: It enters a leaf., pt: Ele entra na folha.}
  - {de: Er wird in Zucker eingebaut., en: It is built into sugar., pt: Ele passa a formar açúcar.}
  - {de: Er wird zur Frucht geleitet., en: It is carried to the fruit., pt: Ele é levado ao fruto.}
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [storage, mass, terms]
- type: short_answer
  bloom: Apply
  prompt:
    de: Raupen fressen fast alle Blätter eines Obstbaums. Erkläre, warum seine Früchte klein bleiben.
    en: Caterpillars eat nearly all the leaves of a fruit tree. Explain why its fruits stay small.
    pt: Lagartas comem quase todas as folhas de uma goiabeira. Explique por que os frutos ficam pequenos.
  answer:
    de: Die Fotosynthese läuft vor allem in den Blättern ab. Ohne sie entsteht wenig Zucker, den die Früchte zum Wachsen brauchen.
    en: Photosynthesis happens mainly in the leaves. Without them little sugar is made, and the fruits need it to grow.
    pt: A fotossíntese ocorre sobretudo nas folhas. Sem elas se forma pouco açúcar, de que os frutos precisam para crescer.
  rubric:
  - text:
      de: Blätter betreiben Fotosynthese
      en: Leaves carry out photosynthesis
      pt: As folhas fazem fotossíntese
  - text: {de: Es entsteht weniger Zucker, en: Less sugar is made, pt: Forma-se menos açúcar}
  - text:
      de: Früchte brauchen ihn zum Wachsen
      en: Fruits need it to grow
      pt: Os frutos precisam dele para crescer
  lines: 4
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
- type: short_answer
  bloom: Apply
  prompt:
    de: Erkläre, warum unter dichten Baumkronen nur wenige Pflanzen wachsen.
    en: Explain why few plants grow under dense treetops.
    pt: Explique por que poucas plantas crescem sob copas muito fechadas.
  answer:
    de: Die Kronen fangen das meiste Licht ab. Am Boden läuft die Fotosynthese langsam, sodass Zucker zum Wachsen fehlt.
    en: The treetops catch most of the light. On the ground photosynthesis is slow, so there is little sugar for growth.
    pt: As copas captam quase toda a luz. No chão a fotossíntese é lenta, e falta açúcar para crescer.
  rubric:
  - text: {de: Wenig Licht am Boden, en: Little light on the ground, pt: Pouca luz no chão}
  - text: {de: Wenig Fotosynthese, en: Little photosynthesis, pt: Pouca fotossíntese}
  - text: {de: Zu wenig Zucker zum Wachsen, en: Too little sugar for growth, pt: Pouco açúcar para crescer}
  lines: 4
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [dark]
- type: short_answer
  bloom: Apply
  prompt:
    de: Bei Dürre schließt ein Blatt seine Poren. Erkläre den Vorteil und den Nachteil.
    en: In a drought, a leaf closes its pores. Explain the benefit and the drawback.
    pt: Na seca, a folha fecha seus poros. Explique a vantagem e a desvantagem.
  answer:
    de: Das Blatt verliert weniger Wasser. Es nimmt aber kaum Kohlenstoffdioxid auf und bildet deshalb weniger Zucker.
    en: The leaf loses less water. But it takes in little carbon dioxide, so it makes less sugar.
    pt: A folha perde menos água. Mas absorve pouco gás carbônico e, por isso, produz menos açúcar.
  rubric:
  - text: {de: Weniger Wasserverlust, en: Less water is lost, pt: Perde menos água}
  - text: {de: Weniger Kohlenstoffdioxid, en: Less carbon dioxide gets in, pt: Entra menos gás carbônico}
  - text: {de: Weniger Fotosynthese, en: Less photosynthesis, pt: Menos fotossíntese}
  lines: 4
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6]
  reveals: [terms, equation]
- type: short_answer
  bloom: Apply
  prompt:
    de: Ein Samen keimt unter der Erde. Erkläre, wovon der Keimling zuerst lebt und wovon später.
    en: A seed sprouts under the soil. Explain what the seedling lives on at first, and what later.
    pt: Uma semente germina sob a terra. Explique do que a plantinha vive no início e do que vive depois.
  answer:
    de: Im Dunkeln ist keine Fotosynthese möglich. Er lebt vom Vorrat des Samens, bis seine grünen Blätter im Licht Zucker bilden.
    en: There is no photosynthesis in the dark. It lives on the seed's store until its green leaves make sugar in the light.
    pt: No escuro não há fotossíntese. Ela vive da reserva da semente até suas folhas verdes produzirem açúcar na luz.
  rubric:
  - text: {de: Zuerst vom Vorrat des Samens, en: First on the seed's store, pt: 'Primeiro, da reserva da semente'}
  - text: {de: Unter der Erde fehlt Licht, en: No light under the soil, pt: Falta luz sob a terra}
  - text:
      de: Später von eigener Fotosynthese
      en: Later on its own photosynthesis
      pt: Depois, da própria fotossíntese
  lines: 4
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [storage]
- type: short_answer
  bloom: Apply
  prompt:
    de: Erkläre, warum die Wärme eines Holzfeuers letztlich von der Sonne stammt.
    en: Explain why the heat of a wood fire first came from the Sun.
    pt: Explique por que o calor de uma fogueira veio, na origem, do Sol.
  answer:
    de: Der Baum hat mit Sonnenlicht Zucker gebildet und daraus Holz aufgebaut. Beim Verbrennen wird die gespeicherte Energie frei.
    en: The tree used sunlight to make sugar and built wood from it. Burning releases the stored energy.
    pt: A árvore usou a luz solar para produzir açúcar e, com ele, formou a madeira. A queima libera a energia armazenada.
  rubric:
  - text: {de: Mit Licht entsteht Zucker, en: Light is used to make sugar, pt: Com a luz se forma açúcar}
  - text: {de: Die Energie steckt im Holz, en: The energy is stored in wood, pt: A energia fica na madeira}
  - text: {de: Verbrennen setzt sie frei, en: Burning releases it, pt: A queima a libera}
  lines: 4
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [energy]
- type: short_answer
  bloom: Apply
  prompt:
    de: Erkläre, wie ein wachsender Wald die Zusammensetzung der Luft verändert.
    en: Explain how a growing forest changes what is in the air.
    pt: Explique como uma floresta em crescimento altera a composição do ar.
  answer:
    de: Bei der Fotosynthese nehmen die Bäume Kohlenstoffdioxid auf und geben Sauerstoff ab.
    en: In photosynthesis, the trees take in carbon dioxide and give off oxygen.
    pt: Na fotossíntese, as árvores absorvem gás carbônico e liberam oxigênio.
  rubric:
  - text: {de: Fotosynthese als Ursache, en: Photosynthesis as the cause, pt: A fotossíntese como causa}
  - text: {de: Weniger Kohlenstoffdioxid, en: Less carbon dioxide, pt: Menos gás carbônico}
  - text: {de: Mehr Sauerstoff, en: More oxygen, pt: Mais oxigênio}
  lines: 4
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [mass, equation]
- type: short_answer
  bloom: Apply
  prompt:
    de: Keimende Erbsen in einer Thermoskanne werden warm. Erkläre das.
    en: Sprouting peas in a vacuum flask get warm. Explain why.
    pt: Feijões germinando em uma garrafa térmica esquentam. Explique por quê.
  answer:
    de: Die Keimlinge betreiben Zellatmung. Dabei bauen sie Nährstoffe ab, und ein Teil der Energie wird als Wärme frei.
    en: The seedlings respire. They break down stored food, and some of its energy is released as heat.
    pt: As sementes fazem respiração celular. Elas decompõem nutrientes, e parte da energia é liberada como calor.
  rubric:
  - text: {de: Zellatmung, en: Respiration, pt: Respiração celular}
  - text: {de: Nährstoffe werden abgebaut, en: Food is broken down, pt: Nutrientes são decompostos}
  - text: {de: Energie wird als Wärme frei, en: Energy is released as heat, pt: Energia é liberada como calor}
  lines: 4
  concepts: [cellular_respiration]
  codes: [MS-LS1-7, HS-LS1-7]
  grades: [6, 12]
  reveals: [night]
- type: short_answer
  bloom: Apply
  prompt:
    de: In nasser Erde ohne Luft sterben viele Wurzeln ab. Erkläre das.
    en: In waterlogged soil with no air, many roots die. Explain why.
    pt: Em solo encharcado, sem ar, muitas raízes morrem. Explique por quê.
  answer:
    de: Den Wurzeln fehlt Sauerstoff. Ohne ihn stockt die Zellatmung, und die Zellen erhalten zu wenig Energie.
    en: The roots lack oxygen. Without it respiration stalls, and the cells get too little energy.
    pt: Falta oxigênio às raízes. Sem ele a respiração celular para, e as células obtêm pouca energia.
  rubric:
  - text: {de: Sauerstoff fehlt, en: Oxygen is missing, pt: Falta oxigênio}
  - text: {de: Die Zellatmung braucht ihn, en: Respiration needs it, pt: A respiração precisa dele}
  - text: {de: Den Zellen fehlt Energie, en: The cells lack energy, pt: Falta energia às células}
  lines: 4
  concepts: [cellular_respiration]
  codes: [MS-LS1-7, HS-LS1-7]
  grades: [6, 12]
  reveals: [night, equation]
- type: justify
  bloom: Evaluate
  prompt:
    de: 'Beurteile die Aussage: „Wer nur Fleisch und Käse isst, ist nicht auf Pflanzen angewiesen.“'
    en: 'Judge this claim: “Someone who eats only meat and cheese does not depend on plants.”'
    pt: 'Avalie a afirmação: “Quem só come carne e queijo não depende das plantas.”'
  answer:
    de: Die Aussage ist falsch. Nutztiere fressen Pflanzen, die ihre Nährstoffe durch Fotosynthese bilden. Auch der Sauerstoff zum Atmen
      stammt daher.
    en: The claim is wrong. Farm animals eat plants, which make their food by photosynthesis. The oxygen we breathe comes from it too.
    pt: A afirmação é falsa. Os animais de criação comem plantas, que produzem alimento pela fotossíntese. O oxigênio que respiramos
      também vem dela.
  rubric:
  - text: {de: Aussage abgelehnt, en: Rejects the claim, pt: Rejeita a afirmação}
  - text: {de: Die Tiere fressen Pflanzen, en: The animals eat plants, pt: Os animais comem plantas}
  - text:
      de: Nährstoffe aus der Fotosynthese
      en: Food comes from photosynthesis
      pt: O alimento vem da fotossíntese
  - text: {de: Sauerstoff aus der Fotosynthese, en: So does oxygen, pt: O oxigênio também}
  lines: 5
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [equation]
- type: justify
  bloom: Evaluate
  prompt:
    de: Auf einer Flasche Dünger steht „Pflanzennahrung“. Beurteile, ob dieses Wort biologisch passt.
    en: A bottle of minerals for plants is sold as “plant food”. Judge whether a biologist would agree.
    pt: Um adubo mineral é vendido como “alimento de planta”. Avalie se o nome está correto para a Biologia.
  answer:
    de: Es passt nicht. Dünger liefert Mineralstoffe, aber keine Energie. Ihre energiereichen Nährstoffe stellt die Pflanze durch Fotosynthese
      selbst her.
    en: No. The bottle supplies minerals, but no energy. A plant makes its own energy-rich food by photosynthesis.
    pt: Não está. O adubo fornece sais minerais, mas não energia. A planta produz seu próprio alimento pela fotossíntese.
  rubric:
  - text: {de: Das Wort passt nicht, en: The name does not fit, pt: O nome não é adequado}
  - text: {de: Die Pflanze braucht Mineralstoffe, en: Plants do need minerals, pt: A planta precisa de minerais}
  - text: {de: Sie liefern keine Energie, en: Minerals give no energy, pt: Eles não fornecem energia}
  - text:
      de: Nährstoffe aus der Fotosynthese
      en: Food comes from photosynthesis
      pt: O alimento vem da fotossíntese
  lines: 5
  concepts: [photosynthesis]
  codes: [5-LS1-1, MS-LS1-6, HS-LS1-5]
  reveals: [mass]
- type: justify
  bloom: Evaluate
  prompt:
    de: 'Die Blätter einer Pflanze sind dunkelrot. Jemand meint: „Sie betreibt keine Fotosynthese.“ Beurteile das und schlage eine Prüfung
      vor.'
    en: A plant has dark red leaves. Someone says, “It cannot carry out photosynthesis.” Judge this and suggest a test.
    pt: 'Uma planta tem folhas roxas. Alguém diz: “Ela não faz fotossíntese.” Avalie a ideia e sugira um teste.'
  answer:
    de: Der Schluss ist voreilig, denn andere Farbstoffe können das Blattgrün überdecken. Bildet das Blatt im Licht Stärke oder Sauerstoff,
      betreibt es Fotosynthese.
    en: That does not follow, since other pigments can hide the chlorophyll. If the leaf makes starch or oxygen in the light, it carries
      out photosynthesis.
    pt: A conclusão é precipitada, pois outros pigmentos podem encobrir a clorofila. Se a folha formar amido ou oxigênio na luz, ela
      faz fotossíntese.
  rubric:
  - text: {de: Schluss angezweifelt, en: Doubts the conclusion, pt: Questiona a conclusão}
  - text:
      de: Das Blattgrün kann verdeckt sein
      en: Chlorophyll can be hidden
      pt: A clorofila pode estar encoberta
  - text: {de: Geeignete Prüfung, en: A suitable test, pt: Um teste adequado}
  - text: {de: Erwartetes Ergebnis, en: The expected result, pt: O resultado esperado}
  lines: 5
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [starch]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Erkläre, warum Grünalgen in grünem Licht langsamer wachsen als in rotem.
    en: Explain why green algae grow more slowly in green light than in red.
    pt: Explique por que algas verdes crescem mais devagar sob luz verde do que sob luz vermelha.
  answer:
    de: Chlorophyll absorbiert rotes Licht gut, grünes nur schwach. In grünem Licht steht weniger Energie für die Fotosynthese bereit.
    en: Chlorophyll absorbs red light well, but green only weakly. In green light, less energy is available for photosynthesis.
    pt: A clorofila absorve bem a luz vermelha e pouco a verde. Sob luz verde há menos energia para a fotossíntese.
  rubric:
  - text: {de: Grün wird schwächer absorbiert, en: Green is absorbed less, pt: O verde é menos absorvido}
  - text:
      de: Weniger Energie für die Fotosynthese
      en: Less energy for photosynthesis
      pt: Menos energia para a fotossíntese
  lines: 4
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [colour]
  grades: [9, 12]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Erkläre, warum die Fotosynthese vieler Pflanzen bei großer Hitze trotz Licht und Wasser nachlässt.
    en: Explain why photosynthesis slows in great heat, even with plenty of light and water.
    pt: Explique por que a fotossíntese diminui sob calor extremo, mesmo com luz e água.
  answer:
    de: Enzyme ermöglichen ihre Reaktionen. Hitze verändert deren Form, sodass sie schlechter arbeiten.
    en: Enzymes carry out its reactions. Heat changes their shape, so they work less well.
    pt: Enzimas realizam suas reações. O calor altera a forma delas, que passam a funcionar mal.
  rubric:
  - text: {de: Enzyme sind beteiligt, en: Enzymes take part, pt: Enzimas participam}
  - text: {de: Hitze schädigt sie, en: Heat damages them, pt: O calor as danifica}
  lines: 4
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  grades: [9, 12]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Im Dämmerlicht gibt ein lebendes Blatt weder Sauerstoff ab, noch nimmt es welchen auf. Erkläre das.
    en: In dim light, a living leaf neither gives off oxygen nor takes it in. Explain why.
    pt: Sob luz fraca, uma folha viva não libera nem absorve oxigênio. Explique por quê.
  answer:
    de: Fotosynthese und Zellatmung laufen zugleich ab. Die eine bildet gerade so viel Sauerstoff, wie die andere verbraucht.
    en: Photosynthesis and respiration both go on. One makes just as much oxygen as the other uses.
    pt: Fotossíntese e respiração ocorrem ao mesmo tempo. Uma produz exatamente o oxigênio que a outra consome.
  rubric:
  - text: {de: Beide Vorgänge laufen ab, en: Both processes go on, pt: Os dois processos ocorrem}
  - text: {de: Sie gleichen sich aus, en: They balance each other, pt: Eles se compensam}
  lines: 4
  concepts: [cellular_respiration]
  codes: [MS-LS1-7, HS-LS1-7]
  grades: [9, 12]
  reveals: [night, equation]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Ein Keimling wächst im Dunkeln, doch seine Trockenmasse sinkt. Erkläre das.
    en: A seedling grows in the dark, yet its dry mass falls. Explain why.
    pt: Uma plântula cresce no escuro, mas sua massa seca diminui. Explique por quê.
  answer:
    de: Die Zellatmung baut Vorräte zu Kohlenstoffdioxid und Wasser ab. Ohne Fotosynthese werden sie nicht ersetzt.
    en: Respiration breaks its stores down into carbon dioxide and water. With no photosynthesis they are not replaced.
    pt: A respiração transforma as reservas em gás carbônico e água. Sem fotossíntese, elas não são repostas.
  rubric:
  - text:
      de: Die Zellatmung verbraucht Vorräte
      en: Respiration uses up stores
      pt: A respiração consome reservas
  - text:
      de: Kein Ersatz durch Fotosynthese
      en: No photosynthesis replaces them
      pt: Não há fotossíntese para repô-las
  lines: 4
  concepts: [cellular_respiration]
  codes: [MS-LS1-7, HS-LS1-7]
  grades: [9, 12]
  reveals: [night, mass]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Über Europa enthält die Luft im Spätsommer weniger Kohlenstoffdioxid als im Spätwinter. Erkläre das.
    en: Air over northern forests holds less carbon dioxide in late summer than in late winter. Explain why.
    pt: Sobre as florestas do Canadá, o ar tem menos gás carbônico no fim do verão que no fim do inverno. Explique.
  answer:
    de: Im Sommer bindet die Fotosynthese viel davon. Im Winter ruht sie weitgehend, während Atmung und Zersetzung es weiter freisetzen.
    en: In summer, photosynthesis takes in much of it. In winter it nearly stops, while respiration and decay keep releasing the gas.
    pt: No verão, a fotossíntese absorve muito desse gás. No inverno ela quase para, e a respiração e a decomposição continuam a liberá-lo.
  rubric:
  - text:
      de: Im Sommer überwiegt die Aufnahme
      en: Uptake prevails in summer
      pt: No verão predomina a absorção
  - text:
      de: Im Winter überwiegt die Abgabe
      en: Release prevails in winter
      pt: No inverno predomina a liberação
  lines: 4
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [mass, equation]
  grades: [9, 12]
- stem:
    de: 'Vier gleiche Wasserpflanzen geben Bläschen ab. Man zählt die Bläschen pro Minute.


      A (hell, 20 °C): 30


      B (hell, 10 °C): 14


      C (dämmrig, 20 °C): 8


      D (dunkel, 20 °C): 0


      Wahr oder falsch?'
    en: 'Four similar water plants give off bubbles. These are the counts for one minute.


      A (bright, 20 °C): 30


      B (bright, 10 °C): 14


      C (dim, 20 °C): 8


      D (dark, 20 °C): 0


      True or false?'
    pt: 'Quatro plantas aquáticas iguais soltam bolhas. Estas são as contagens em um minuto.


      A (claro, 20 °C): 30


      B (claro, 10 °C): 14


      C (penumbra, 20 °C): 8


      D (escuro, 20 °C): 0


      Verdadeiro ou falso?'
  bloom: Analyze
  pick: 3
  parts:
  - prompt:
      de: A und B zeigen den Einfluss der Temperatur.
      en: A and B show the effect of temperature.
      pt: A e B mostram o efeito da temperatura.
    holds: true
  - prompt:
      de: B und C zeigen allein den Einfluss des Lichts.
      en: B and C show the effect of light alone.
      pt: B e C mostram apenas o efeito da luz.
    holds: false
    steps:
    - de: Auch die Temperatur ist verschieden.
      en: The temperature differs too.
      pt: A temperatura também é diferente.
  - prompt: {de: Mehr Licht würde C beschleunigen., en: More light would speed C up., pt: Mais luz aceleraria C.}
    holds: true
  - prompt:
      de: Die Werte beweisen, dass 40 °C noch besser wären.
      en: The results prove that 40 °C would be even better.
      pt: Os dados provam que 40 °C seria ainda melhor.
    holds: false
    steps:
    - {de: Das wurde nicht untersucht., en: That was not tested., pt: Isso não foi testado.}
  - prompt:
      de: Wärmeres Wasser würde B beschleunigen.
      en: Warmer water would speed B up.
      pt: Água mais morna aceleraria B.
    holds: true
  - prompt:
      de: Die Werte beweisen, dass D tot ist.
      en: The results prove that D is dead.
      pt: Os dados provam que D está morta.
    holds: false
    steps:
    - {de: Ihr fehlt nur das Licht., en: It just has no light., pt: Só lhe falta luz.}
  - prompt:
      de: A bildet vermutlich am meisten Zucker.
      en: A probably makes the most sugar.
      pt: A provavelmente produz mais açúcar.
    holds: true
  - prompt:
      de: Der Versuch zeigt den Einfluss der Lichtfarbe.
      en: The test shows the effect of red and blue light.
      pt: O teste mostra o efeito da cor da luz.
    holds: false
    steps:
    - de: Verändert wurde nur die Helligkeit des Lichts.
      en: Only its brightness was changed.
      pt: Só a intensidade da luz variou.
  - prompt:
      de: Die Bläschen sind ein Maß für die Fotosynthese.
      en: The bubbles are a measure of photosynthesis.
      pt: As bolhas são uma medida da fotossíntese.
    holds: true
  - prompt:
      de: In kühlem Wasser hört die Fotosynthese ganz auf.
      en: In cool water, photosynthesis stops completely.
      pt: Em água fria, a fotossíntese para por completo.
    holds: false
    steps:
    - {de: B gibt noch Bläschen ab., en: B still gives off bubbles., pt: B ainda solta bolhas.}
  - prompt:
      de: Wiederholte Messungen wären verlässlicher.
      en: Repeated counts would be more reliable.
      pt: Contagens repetidas seriam mais confiáveis.
    holds: true
  - prompt:
      de: Die Größe der Pflanzen wäre für den Vergleich egal.
      en: The size of the plants would not matter here.
      pt: O tamanho das plantas não importaria aqui.
    holds: false
    steps:
    - de: Mehr Blätter bilden mehr Gas.
      en: More leaves make more gas.
      pt: Mais folhas produzem mais gás.
  concepts: [photosynthesis]
  codes: [MS-LS1-6, HS-LS1-5]
  reveals: [bubbles]
