# Model-written.
title: {de: Die Zelle, en: The cell, pt: A célula}
subject: [biology, science]
languages: [de, en, pt]
concepts: [cell_structure, levels_of_organization, cell_transport]
grades: [5, 12]
codes: [MS-LS1-1, MS-LS1-2, MS-LS1-3, EF06CI05, EF06CI06]
---
items:
- stem: {de: 'Wahr oder falsch?', en: 'True or false?', pt: 'Verdadeiro ou falso?'}
  pick: 4
  parts:
  - prompt:
      de: Manche Lebewesen bestehen aus einer einzigen Zelle.
      en: Some living things are a single cell.
      pt: Alguns seres vivos são formados por uma única célula.
    holds: true
  - prompt:
      de: Ein Kieselstein besteht aus Zellen.
      en: A pebble is made of cells.
      pt: Um grão de areia é formado por células.
    holds: false
    steps:
    - de: Nur Lebewesen bauen Zellen auf.
      en: Only living things build cells.
      pt: Só os seres vivos formam células.
  - prompt:
      de: Neue Zellen entstehen durch Teilung.
      en: New cells come from cells that divide.
      pt: Novas células surgem por divisão.
    holds: true
  - prompt:
      de: Ein Elefant hat viel größere Zellen als eine Maus.
      en: An elephant has much bigger cells than a mouse.
      pt: Um elefante tem células muito maiores que as de um rato.
    holds: false
    steps:
    - de: Er hat vor allem mehr Zellen.
      en: It mainly has more cells.
      pt: Ele tem, sobretudo, mais células.
  - prompt:
      de: Auch Pilze bestehen aus Zellen.
      en: Fungi are made of cells too.
      pt: Os fungos também são formados por células.
    holds: true
  - prompt:
      de: Die Zellen eines Menschen haben dieselbe Form.
      en: The cells of a human body have the same shape.
      pt: As células do corpo humano têm a mesma forma.
    holds: false
    steps:
    - {de: Die Form passt zur Aufgabe., en: Shape suits function., pt: A forma depende da função.}
  - prompt:
      de: Zellen brauchen Energie zum Leben.
      en: Cells need energy to live.
      pt: As células precisam de energia para viver.
    holds: true
  - prompt:
      de: Zellen sind flach wie eine Zeichnung.
      en: Cells are flat like a drawing.
      pt: As células são planas como um desenho.
    holds: false
    steps:
    - {de: Sie sind räumliche Gebilde., en: They are three-dimensional., pt: Elas são tridimensionais.}
  - prompt:
      de: Die meisten Zellen sieht man erst im Mikroskop.
      en: Most cells can be seen only with a microscope.
      pt: A maioria das células só é vista ao microscópio.
    holds: true
  - prompt:
      de: Zellen sind kleiner als Atome.
      en: Cells are smaller than atoms.
      pt: As células são menores que os átomos.
    holds: false
    steps:
    - de: Eine Zelle besteht aus sehr vielen Atomen.
      en: A cell is made of very many atoms.
      pt: Uma célula tem muitíssimos átomos.
  - prompt:
      de: Knochen enthalten lebende Zellen.
      en: Bones hold living cells.
      pt: Os ossos contêm células vivas.
    holds: true
  - prompt:
      de: Ein Bakterium besteht aus vielen Zellen.
      en: A bacterium is made of many cells.
      pt: Uma bactéria é formada por muitas células.
    holds: false
    steps:
    - {de: Es ist ein Einzeller., en: It is a single cell., pt: Ela é unicelular.}
  bloom: Remember
  concepts: [cell_structure]
  codes: [MS-LS1-1, EF06CI05]
- prompt:
    de: Ordne jedem Zellbestandteil seine Aufgabe zu.
    en: Match each part of a cell with its job.
    pt: Associe cada parte da célula à sua função.
  pairs:
  - - {de: Zellkern, en: nucleus, pt: núcleo}
    - {de: enthält die Erbinformation, en: holds the genetic information, pt: guarda a informação genética}
  - - {de: Zellmembran, en: cell membrane, pt: membrana plasmática}
    - {de: regelt den Stoffaustausch, en: controls what enters and leaves, pt: controla o que entra e sai}
  - - {de: Mitochondrium, en: mitochondrion, pt: mitocôndria}
    - {de: setzt Energie aus Zucker frei, en: releases energy from sugar, pt: libera a energia do açúcar}
  - - {de: Zellwand, en: cell wall, pt: parede celular}
    - {de: gibt Festigkeit, en: gives support, pt: dá sustentação}
  spare:
  - {de: speichert Zellsaft, en: stores cell sap, pt: armazena o suco celular}
  bloom: Remember
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [jobs]
- prompt:
    de: Ordne jedem Teil einer Pflanzenzelle seine Aufgabe zu.
    en: Match each part of a plant cell with its job.
    pt: Associe cada parte da célula vegetal à sua função.
  pairs:
  - - {de: Chloroplast, en: chloroplast, pt: cloroplasto}
    - {de: betreibt Fotosynthese, en: carries out photosynthesis, pt: realiza a fotossíntese}
  - - {de: Vakuole, en: vacuole, pt: vacúolo}
    - {de: speichert Zellsaft, en: stores cell sap, pt: armazena o suco celular}
  - - {de: Zellkern, en: nucleus, pt: núcleo}
    - {de: steuert die Zelle, en: directs the cell, pt: comanda a célula}
  - - {de: Zellwand, en: cell wall, pt: parede celular}
    - {de: stützt die Zelle, en: supports the cell, pt: sustenta a célula}
  spare:
  - {de: bewegt die Zelle fort, en: moves the cell along, pt: faz a célula se deslocar}
  bloom: Remember
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [jobs]
- prompt:
    de: In welchen Zellen kommt der Bestandteil vor?
    en: Which cells have this part?
    pt: Que células têm esta estrutura?
  categories:
  - name: {de: nur in Pflanzenzellen, en: plant cells only, pt: só as vegetais}
    members:
    - {de: Zellwand, en: cell wall, pt: parede celular}
    - {de: Chloroplast, en: chloroplast, pt: cloroplasto}
  - name: {de: in Pflanzen- und Tierzellen, en: plant and animal cells, pt: vegetais e animais}
    members:
    - {de: Zellkern, en: nucleus, pt: núcleo}
    - {de: Zellmembran, en: cell membrane, pt: membrana plasmática}
    - {de: Mitochondrium, en: mitochondrion, pt: mitocôndria}
    - {de: Zellplasma, en: cytoplasm, pt: citoplasma}
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [plant_parts]
- prompt:
    de: Ordne vom Kleinsten zum Größten.
    en: Order these from smallest to largest.
    pt: Ordene do menor para o maior.
  order:
  - {de: Zelle, en: cell, pt: célula}
  - {de: Gewebe, en: tissue, pt: tecido}
  - {de: Organ, en: organ, pt: órgão}
  - {de: Organsystem, en: organ system, pt: sistema}
  - {de: Organismus, en: organism, pt: organismo}
  concepts: [levels_of_organization]
  codes: [MS-LS1-3, EF06CI06]
  reveals: [levels]
- prompt:
    de: Ordne die Schritte beim Mikroskopieren. Beginne mit dem ersten.
    en: Put the steps for using a microscope in order. Start with the first.
    pt: Ordene as etapas de uso do microscópio. Comece pela primeira.
  order:
  - de: Die Probe auf den Objektträger legen
    en: Put the sample on the slide
    pt: Colocar a amostra na lâmina
  - {de: Das Deckglas auflegen, en: Lower the cover slip, pt: Cobrir com a lamínula}
  - de: Bei kleinster Vergrößerung scharf stellen
    en: Focus at the lowest power
    pt: Focalizar no menor aumento
  - de: Zur stärkeren Vergrößerung wechseln
    en: Switch to a higher power
    pt: Passar para um aumento maior
  concepts: [cell_structure]
  codes: [MS-LS1-1, EF06CI05]
- stem: {de: Ergänze das Fachwort., en: Fill in the missing word., pt: Complete com o termo correto.}
  pick: 3
  parts:
  - prompt:
      de: Viele gleichartige Zellen mit derselben Aufgabe bilden ein ___.
      en: Many similar cells with the same job form a ___.
      pt: Muitas células semelhantes, com a mesma função, formam um ___.
    answer: {de: Gewebe, en: tissue, pt: tecido}
  - prompt:
      de: Die Erbinformation einer Hautzelle liegt vor allem im ___.
      en: Most of a skin cell's genetic information is in its ___.
      pt: A informação genética de uma célula da pele fica sobretudo no ___.
    answer: {de: Zellkern, en: nucleus, pt: núcleo}
  - prompt:
      de: Eine Tierzelle wird nach außen von der ___ begrenzt.
      en: The outer boundary of an animal cell is the ___.
      pt: O limite externo de uma célula animal é a ___.
    answer: {de: Zellmembran, en: cell membrane, pt: membrana plasmática}
    alternatives:
    - {de: Membran, en: membrane, pt: membrana}
  - prompt:
      de: Die zähflüssige Grundsubstanz der Zelle heißt ___.
      en: The jelly-like substance that fills a cell is the ___.
      pt: O material gelatinoso que preenche a célula é o ___.
    answer: {de: Zellplasma, en: cytoplasm, pt: citoplasma}
    alternatives:
    - {de: Cytoplasma, en: cytosol, pt: citosol}
  - prompt:
      de: Eine Pflanzenzelle speichert Zellsaft in der ___.
      en: A plant cell stores sap in its ___.
      pt: A célula vegetal armazena o suco celular no ___.
    answer: {de: Vakuole, en: vacuole, pt: vacúolo}
  - prompt:
      de: Die grünen Körperchen in Blattzellen heißen ___.
      en: The green bodies in leaf cells are called ___.
      pt: As estruturas verdes das células da folha chamam-se ___.
    answer: {de: Chloroplasten, en: chloroplasts, pt: cloroplastos}
  bloom: Remember
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [jobs, levels]
- prompt:
    de: Was fehlt einer Bakterienzelle?
    en: What does a bacterial cell lack?
    pt: O que falta em uma célula de bactéria?
  right: {de: Zellkern, en: nucleus, pt: núcleo}
  wrong:
  - text: {de: Zellmembran, en: cell membrane, pt: membrana plasmática}
    why: {de: Jede Zelle hat eine Membran., en: Every cell has a membrane., pt: Toda célula tem membrana.}
  - text: {de: Zellplasma, en: cytoplasm, pt: citoplasma}
    why: {de: Jede Zelle enthält Zellplasma., en: Every cell holds cytoplasm., pt: Toda célula tem citoplasma.}
  - text: {de: Erbgut, en: genetic material, pt: material genético}
    why:
      de: Es liegt frei im Zellplasma.
      en: It lies free in the cytoplasm.
      pt: Ele fica solto no citoplasma.
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [bacteria]
- prompt: {de: 'Was davon ist ein Organ?', en: 'Which of these is an organ?', pt: 'Qual destes é um órgão?'}
  right: {de: das Herz, en: the heart, pt: o coração}
  wrong:
  - text: {de: das Blut, en: the blood, pt: o sangue}
    why: {de: Blut ist ein Gewebe., en: Blood is a tissue., pt: O sangue é um tecido.}
  - text: {de: das Skelett, en: the skeleton, pt: o esqueleto}
    why: {de: Es ist ein Organsystem., en: It is an organ system., pt: Ele é um sistema.}
  - text: {de: die Eizelle, en: the egg cell, pt: o óvulo}
    why: {de: Sie ist eine einzelne Zelle., en: It is a single cell., pt: Ele é uma única célula.}
  concepts: [levels_of_organization]
  codes: [MS-LS1-3, EF06CI06]
- type: short_answer
  bloom: Analyze
  stem:
    de: Eine Zelle hat einen Zellkern, eine Zellwand und eine große Vakuole. Chloroplasten fehlen.
    en: A cell has a nucleus, a cell wall and a large vacuole. It has no chloroplasts.
    pt: Uma célula tem núcleo, parede celular e um grande vacúolo. Ela não tem cloroplastos.
  prompt:
    de: Stammt die Zelle von einem Tier oder einer Pflanze? Begründe, und nenne eine mögliche Herkunft.
    en: Is the cell from an animal or a plant? Give a reason, and say what part it could come from.
    pt: A célula é de um animal ou de uma planta? Justifique e diga de que parte ela pode vir.
  answer:
    de: Von einer Pflanze, denn sie hat eine Zellwand und eine große Vakuole. Ohne Chloroplasten stammt sie wohl aus einem
      Teil ohne Licht, etwa der Wurzel.
    en: From a plant, since it has a cell wall and a large vacuole. With no chloroplasts it is likely from a part that gets
      no light, such as a root.
    pt: De uma planta, pois tem parede celular e um grande vacúolo. Sem cloroplastos, deve vir de uma parte sem luz, como
      a raiz.
  rubric:
  - text: {de: Pflanzenzelle, en: A plant cell, pt: Célula vegetal}
  - text:
      de: Zellwand oder Vakuole als Grund
      en: Wall or vacuole as the reason
      pt: Parede ou vacúolo como motivo
  - text: {de: Ein nicht grüner Pflanzenteil, en: A part that is not green, pt: Uma parte que não é verde}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [plant_parts, roots]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Muskelzellen enthalten viel mehr Mitochondrien als Hautzellen. Erkläre den Unterschied.
    en: Muscle cells hold many more mitochondria than skin cells. Explain the difference.
    pt: As células musculares têm muito mais mitocôndrias que as da pele. Explique a diferença.
  answer:
    de: Mitochondrien setzen Energie aus Nährstoffen frei. Muskelzellen brauchen zum Zusammenziehen viel mehr Energie als
      Hautzellen.
    en: Mitochondria release energy from food. Muscle cells need much more energy, because they contract.
    pt: As mitocôndrias liberam a energia dos nutrientes. As células musculares precisam de muito mais energia para se contrair.
  rubric:
  - text:
      de: Mitochondrien setzen Energie frei
      en: Mitochondria release energy
      pt: As mitocôndrias liberam energia
  - text:
      de: Muskelzellen ziehen sich zusammen
      en: Muscle cells contract
      pt: As células musculares se contraem
  - text: {de: Dafür brauchen sie mehr Energie, en: That takes more energy, pt: Isso exige mais energia}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
- type: short_answer
  bloom: Analyze
  stem:
    de: Eine Nervenzelle ist sehr lang und an den Enden verzweigt.
    en: A nerve cell is very long and has branches at its ends.
    pt: Um neurônio é muito longo e tem ramificações nas pontas.
  prompt:
    de: Erkläre, wie diese Form zur Aufgabe der Zelle passt.
    en: Explain how this shape suits the cell's job.
    pt: Explique como essa forma ajuda na função da célula.
  answer:
    de: Nervenzellen leiten Signale. Die lange Faser überbrückt weite Strecken, die Verzweigungen verbinden sie mit vielen
      anderen Zellen.
    en: Nerve cells carry signals. The long part spans great distances, and the branches connect it to many other cells.
    pt: Os neurônios conduzem sinais. O prolongamento cobre grandes distâncias, e as ramificações o ligam a muitas outras
      células.
  rubric:
  - text: {de: Sie leitet Signale, en: It carries signals, pt: Ele conduz sinais}
  - text: {de: Nutzen der Länge, en: Why the length helps, pt: Vantagem do comprimento}
  - text: {de: Nutzen der Verzweigungen, en: Why the branches help, pt: Vantagem das ramificações}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
- type: short_answer
  bloom: Analyze
  stem:
    de: Manche Wurzelzellen haben eine lange, dünne Ausstülpung, die in den Boden ragt.
    en: Some root cells have a long, thin outgrowth that reaches into the soil.
    pt: Algumas células da raiz têm um prolongamento longo e fino que entra no solo.
  prompt:
    de: Erkläre, wie diese Form der Pflanze nützt.
    en: Explain how this shape helps the plant.
    pt: Explique como essa forma ajuda a planta.
  answer:
    de: Die Ausstülpung vergrößert die Oberfläche. So nimmt die Zelle mehr Wasser und Mineralstoffe auf.
    en: The outgrowth enlarges the surface. So the cell takes in more water and minerals.
    pt: O prolongamento aumenta a superfície. Assim a célula absorve mais água e sais minerais.
  rubric:
  - text: {de: Größere Oberfläche, en: A larger surface, pt: Superfície maior}
  - text:
      de: Mehr Wasser und Mineralstoffe werden aufgenommen
      en: More water and minerals are taken in
      pt: Absorve mais água e sais minerais
  lines: 3
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Vergleiche eine Blattzelle mit einer Hautzelle. Nenne zwei Gemeinsamkeiten und zwei Unterschiede.
    en: Compare a leaf cell with a skin cell. Give two things that they share and two differences.
    pt: Compare uma célula da folha com uma célula da pele. Cite duas semelhanças e duas diferenças.
  answer:
    de: Beide haben zum Beispiel Zellkern und Zellmembran. Nur die Blattzelle hat eine Zellwand und Chloroplasten.
    en: For example, both have a nucleus and a cell membrane. Only the leaf cell has a cell wall and chloroplasts.
    pt: Por exemplo, ambas têm núcleo e membrana. Só a célula da folha tem parede celular e cloroplastos.
  rubric:
  - text: {de: Eine Gemeinsamkeit, en: One shared part, pt: Uma semelhança}
  - text: {de: Zweite Gemeinsamkeit, en: A second shared part, pt: Outra semelhança}
  - text: {de: Ein Unterschied, en: One difference, pt: Uma diferença}
  - text: {de: Zweiter Unterschied, en: A second difference, pt: Outra diferença}
  lines: 5
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [plant_parts]
- type: short_answer
  bloom: Analyze
  stem:
    de: In der Magenwand kneten Muskelzellen die Nahrung. Drüsenzellen bilden Magensaft, und Nervenzellen steuern beides.
    en: In the stomach wall, muscle cells knead the food. Gland cells make juice, and nerve cells control both.
    pt: Na parede do estômago, células musculares misturam o alimento. Células glandulares produzem suco, e neurônios controlam
      tudo.
  prompt:
    de: Ist der Magen ein Gewebe oder ein Organ? Begründe.
    en: Is the stomach a tissue or an organ? Give a reason.
    pt: O estômago é um tecido ou um órgão? Justifique.
  answer:
    de: Ein Organ, denn mehrere verschiedene Gewebe arbeiten für eine gemeinsame Aufgabe zusammen.
    en: An organ, because several different tissues work together on one job.
    pt: Um órgão, pois vários tecidos diferentes trabalham juntos em uma função.
  rubric:
  - text: {de: Organ, en: An organ, pt: Um órgão}
  - text:
      de: Er besteht aus verschiedenen Geweben
      en: It is made of different tissues
      pt: É formado por tecidos diferentes
  - text: {de: Sie erfüllen gemeinsam eine Aufgabe, en: They share one job, pt: Eles cumprem juntos uma função}
  lines: 4
  concepts: [levels_of_organization]
  codes: [MS-LS1-3, EF06CI06]
  reveals: [levels]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Erkläre mit deinem Wissen über Zellen, wie eine kleine Schnittwunde heilt.
    en: Use what you know about cells to explain how a small cut heals.
    pt: Use o que você sabe sobre células para explicar como um pequeno corte cicatriza.
  answer:
    de: Hautzellen am Rand der Wunde teilen sich. Die neuen Zellen wachsen und schließen die Lücke.
    en: Skin cells at the edge of the cut divide. The new cells grow and close the gap.
    pt: As células da pele na borda do corte se dividem. As novas células crescem e fecham a abertura.
  rubric:
  - text: {de: Zellen teilen sich, en: Cells divide, pt: As células se dividem}
  - text:
      de: Neue Zellen schließen die Lücke
      en: New cells close the gap
      pt: Novas células fecham a abertura
  lines: 3
  concepts: [cell_structure]
  codes: [MS-LS1-1, EF06CI05]
- type: short_answer
  bloom: Analyze
  stem:
    de: Knackige Gurkenscheiben werden mit Salz bestreut. Bald sind sie nass und schlaff.
    en: Crisp slices of cucumber are sprinkled with salt. Soon they are wet and limp.
    pt: Fatias firmes de pepino são polvilhadas com sal. Logo ficam molhadas e murchas.
  prompt: {de: Erkläre die Veränderung., en: Explain the change., pt: Explique a mudança.}
  answer:
    de: Außen ist mehr Salz gelöst als in den Zellen. Wasser strömt durch die Membranen nach außen, und der Druck auf die
      Zellwände sinkt.
    en: More salt is dissolved outside than in the cells. Water passes out through the membranes, and the pressure on the
      walls drops.
    pt: Há mais sal dissolvido fora do que dentro das células. A água sai pelas membranas, e a pressão sobre as paredes
      diminui.
  rubric:
  - text: {de: Außen ist mehr gelöst, en: More is dissolved outside, pt: Há mais soluto fora}
  - text: {de: Wasser verlässt die Zellen, en: Water leaves the cells, pt: A água sai das células}
  - text: {de: Der Innendruck sinkt, en: The pressure inside drops, pt: A pressão interna diminui}
  lines: 4
  concepts: [cell_transport]
  codes: [MS-LS1-2]
  grades: [7, 12]
- type: justify
  bloom: Evaluate
  stem:
    de: Eine Gruppe baut ein Modell einer Tierzelle. Sie füllt einen Plastikbeutel mit Gel und legt eine Murmel hinein.
    en: A group builds a model of an animal cell. They fill a plastic bag with gel and put a marble inside.
    pt: Um grupo monta um modelo de célula animal. Eles enchem um saco plástico com gel e põem uma bolinha dentro.
  prompt:
    de: Beurteile das Modell. Nenne zwei Stärken und eine Schwäche.
    en: Judge this model. Give two strengths and one weakness.
    pt: Avalie o modelo. Cite dois pontos fortes e um ponto fraco.
  answer:
    de: 'Zum Beispiel: Der Beutel umhüllt alles wie die Membran, und das Gel füllt ihn wie das Zellplasma. Anders als eine
      Membran lässt der Beutel aber keine Stoffe hindurch.'
    en: 'For example: the bag encloses everything like the membrane, and the gel fills it like cytoplasm. But unlike a membrane,
      the bag lets nothing through.'
    pt: 'Por exemplo: o saco envolve tudo como a membrana, e o gel o preenche como o citoplasma. Mas, ao contrário da membrana,
      o saco não deixa nada passar.'
  rubric:
  - text:
      de: Eine Stärke, mit dem Zellbestandteil
      en: One strength, naming the cell part
      pt: Um ponto forte, com a parte da célula
  - text: {de: Zweite Stärke, en: A second strength, pt: Outro ponto forte}
  - text: {de: Eine Schwäche, en: One weakness, pt: Um ponto fraco}
  - text: {de: Die Schwäche ist begründet, en: Explains the weakness, pt: Explica o ponto fraco}
  lines: 5
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
- type: justify
  bloom: Evaluate
  prompt:
    de: 'Beurteile die Aussage: „Eine Zelle, die nicht grün ist, stammt von einem Tier.“'
    en: 'Judge this claim: “A cell that is not green comes from an animal.”'
    pt: 'Avalie a afirmação: “Uma célula que não é verde vem de um animal.”'
  answer:
    de: Die Aussage ist falsch. Wurzel- und Zwiebelzellen sind nicht grün, weil sie kein Licht nutzen. Ein besseres Merkmal
      ist die Zellwand, die Tierzellen fehlt.
    en: The claim is wrong. Root and onion cells are not green, because they use no light. A better sign is the cell wall,
      which animal cells lack.
    pt: A afirmação é falsa. Células da raiz e da cebola não são verdes, pois não usam a luz. Um sinal melhor é a parede
      celular, que falta nas células animais.
  rubric:
  - text: {de: Aussage abgelehnt, en: Rejects the claim, pt: Rejeita a afirmação}
  - text: {de: Gegenbeispiel, en: A counterexample, pt: Um contraexemplo}
  - text: {de: Grund für das fehlende Grün, en: Why it is not green, pt: Por que não é verde}
  - text: {de: Besseres Merkmal, en: A better sign, pt: Um sinal melhor}
  lines: 5
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [roots]
- type: short_answer
  bloom: Create
  stem:
    de: Auf einem feuchten Stein liegt ein grüner Belag. Es könnte Farbe sein oder etwas Lebendes.
    en: A damp stone has a green film on it. It could be paint or something alive.
    pt: Uma pedra úmida tem uma camada verde. Pode ser tinta ou algo vivo.
  prompt:
    de: Plane eine Untersuchung, die zeigt, ob der Belag aus Lebewesen besteht.
    en: Plan an investigation to show whether the film is made of living things.
    pt: Planeje uma investigação para saber se a camada é formada por seres vivos.
  answer:
    de: Man gibt eine dünne Probe mit Wasser auf einen Objektträger und mikroskopiert sie. Zellen sprechen für Lebewesen.
      Zusätzlich prüft man, ob der Belag wächst.
    en: Put a thin sample on a slide with water and look at it under a microscope. Cells would point to living things. Also
      check whether the film grows.
    pt: Coloque uma amostra fina com água em uma lâmina e observe ao microscópio. Células indicam seres vivos. Verifique
      também se a camada cresce.
  rubric:
  - text: {de: Eine dünne Probe vorbereiten, en: Prepares a thin sample, pt: Prepara uma amostra fina}
  - text: {de: Mikroskop verwenden, en: Uses a microscope, pt: Usa o microscópio}
  - text: {de: Zellen als Nachweis, en: Cells as the evidence, pt: Células como evidência}
  - text: {de: Ein weiteres Kennzeichen des Lebens, en: Another sign of life, pt: Outro sinal de vida}
  lines: 5
  concepts: [cell_structure]
  codes: [MS-LS1-1, EF06CI05]
- type: justify
  bloom: Evaluate
  prompt:
    de: 'Beurteile die Aussage: „Ein Einzeller hat keine Organe, also ist er kein richtiges Lebewesen.“'
    en: 'Judge this claim: “A single-celled organism has no organs, so it is not really alive.”'
    pt: 'Avalie a afirmação: “Um ser unicelular não tem órgãos, logo não é um ser vivo de verdade.”'
  answer:
    de: 'Die Aussage ist falsch. Die eine Zelle zeigt die Kennzeichen des Lebens: Sie ernährt sich und pflanzt sich fort.
      Ihre Bestandteile übernehmen die nötigen Aufgaben.'
    en: 'The claim is wrong. The one cell shows the signs of life: it feeds and it reproduces. Its parts do the jobs that
      are needed.'
    pt: 'A afirmação é falsa. Essa única célula tem as características da vida: alimenta-se e se reproduz. Suas partes cumprem
      as funções necessárias.'
  rubric:
  - text: {de: Aussage abgelehnt, en: Rejects the claim, pt: Rejeita a afirmação}
  - text: {de: Zwei Kennzeichen des Lebens, en: Two signs of life, pt: Duas características da vida}
  - text:
      de: Zellbestandteile übernehmen die Aufgaben
      en: Parts of the cell do the jobs
      pt: As partes da célula cumprem as funções
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-1, EF06CI05]
