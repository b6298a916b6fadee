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
  pick: 3
  parts:
  - prompt:
      de: Manche Lebewesen bestehen aus einer einzigen Zelle.
      en: Some living things are a single cell.
      pt: Alguns seres vivos são formados por uma única célula.
    holds: true
  - prompt:
      de: Ein Kieselstein besteht aus Zellen.
      en: A pebble is made of cells.
      pt: Um pedaço de vidro é formado por células.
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
      de: Die Zellen eines Menschen haben alle dieselbe Form.
      en: The cells of a human body all have the same shape.
      pt: As células do corpo humano têm todas a mesma forma.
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
  - prompt:
      de: Eine Eizelle ist eine einzige Zelle.
      en: A human egg is a single cell.
      pt: Um óvulo é uma única célula.
    holds: true
  - prompt:
      de: Zellen entstehen von selbst aus Schlamm.
      en: Cells form by themselves out of mud.
      pt: As células surgem sozinhas da lama.
    holds: false
    steps:
    - de: Sie entstehen aus anderen Zellen.
      en: They come from other cells.
      pt: Elas vêm de outras células.
  - prompt: {de: Zellen geben Abfallstoffe ab., en: Cells give off waste., pt: As células eliminam resíduos.}
    holds: true
  - prompt:
      de: Ein Virus ist eine kleine Zelle.
      en: A virus is a small cell.
      pt: Um vírus é uma célula pequena.
    holds: false
    steps:
    - de: Viren haben weder Zellplasma noch Stoffwechsel.
      en: A virus has no cytoplasm and no metabolism.
      pt: Os vírus não têm citoplasma nem metabolismo.
  bloom: Remember
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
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
  reveals: [jobs, plant_parts]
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
  reveals: [microscope]
- stem: {de: Ergänze das Fachwort., en: Fill in the missing word., pt: Complete com o termo correto.}
  pick: 2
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
  - prompt:
      de: Die Kraftwerke der Zelle heißen ___.
      en: A cell's power stations are its ___.
      pt: As usinas de energia da célula são as ___.
    answer: {de: Mitochondrien, en: mitochondria, pt: mitocôndrias}
  - prompt:
      de: Die feste Hülle einer Pflanzenzelle heißt ___.
      en: The rigid outer layer of a plant cell is the ___.
      pt: O envoltório rígido da célula vegetal é a ___.
    answer: {de: Zellwand, en: cell wall, pt: parede celular}
  bloom: Remember
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [jobs, levels, plant_parts]
- prompt: {de: 'Was fehlt einem Bakterium?', en: 'What does a bacterium lack?', pt: 'O que uma bactéria não tem?'}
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
  - text: {de: der Zellkern, en: the nucleus, pt: o núcleo}
    why: {de: Er ist Teil einer Zelle., en: It is part of a cell., pt: Ele é parte de uma célula.}
  - text: {de: das Skelett, en: the skeleton, pt: o esqueleto}
    why: {de: Es ist ein Organsystem., en: It is an organ system., pt: Ele é um sistema.}
  - text: {de: die Eizelle, en: the egg cell, pt: o óvulo}
    why: {de: Sie ist eine einzelne Zelle., en: It is a single cell., pt: Ele é uma única célula.}
  concepts: [levels_of_organization]
  codes: [MS-LS1-3, EF06CI06]
- type: short_answer
  bloom: Apply
  stem:
    de: Eine Zelle hat einen Zellkern, eine Zellwand und eine große Vakuole. Chloroplasten fehlen.
    en: A cell has a nucleus, a cell wall and a large vacuole. It has no chloroplasts.
    pt: Uma célula tem núcleo, parede celular e um grande vacúolo. Ela não tem cloroplastos.
  prompt:
    de: Stammt die Zelle von einem Tier oder einer Pflanze? Begründe und nenne eine mögliche Herkunft.
    en: Is the cell from an animal or a plant? Give a reason, and say what part it could come from.
    pt: A célula é de um animal ou de uma planta? Justifique e diga de que parte ela pode vir.
  answer:
    de: Von einer Pflanze, denn sie hat eine Zellwand und eine große Vakuole. Ohne Chloroplasten stammt sie wohl aus einem Teil ohne
      Licht, etwa der Wurzel.
    en: From a plant, since it has a cell wall and a large vacuole. With no chloroplasts it is likely from a part that gets no light,
      such as a root.
    pt: De uma planta, pois tem parede celular e um grande vacúolo. Sem cloroplastos, deve vir de uma parte sem luz, como a raiz.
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
  bloom: Apply
  prompt:
    de: Muskelzellen enthalten viel mehr Mitochondrien als Hautzellen. Erkläre den Unterschied.
    en: Muscle cells hold many more mitochondria than skin cells. Explain the difference.
    pt: As células musculares têm muito mais mitocôndrias que as da pele. Explique a diferença.
  answer:
    de: Mitochondrien setzen Energie aus Nährstoffen frei. Muskelzellen brauchen zum Zusammenziehen viel mehr Energie als Hautzellen.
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
  reveals: [jobs]
- type: short_answer
  bloom: Apply
  stem:
    de: Eine Nervenzelle ist sehr lang und an den Enden verzweigt.
    en: A nerve cell is very long and has branches at its ends.
    pt: Um neurônio é muito longo e tem ramificações nas pontas.
  prompt:
    de: Erkläre, wie diese Form zur Aufgabe der Zelle passt.
    en: Explain how this shape suits the cell's job.
    pt: Explique como essa forma ajuda na função da célula.
  answer:
    de: Nervenzellen leiten Signale. Die lange Faser überbrückt weite Strecken, die Verzweigungen verbinden sie mit vielen anderen Zellen.
    en: Nerve cells carry signals. The long part spans great distances, and the branches connect it to many other cells.
    pt: Os neurônios conduzem sinais. O prolongamento cobre grandes distâncias, e as ramificações o ligam a muitas outras células.
  rubric:
  - text: {de: Sie leitet Signale, en: It carries signals, pt: Ele conduz sinais}
  - text: {de: Nutzen der Länge, en: Why the length helps, pt: Vantagem do comprimento}
  - text: {de: Nutzen der Verzweigungen, en: Why the branches help, pt: Vantagem das ramificações}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [shapes]
- type: short_answer
  bloom: Apply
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
  - text: {de: Mehr Wasser wird aufgenommen, en: More water is taken in, pt: Absorve mais água}
  - text:
      de: Mehr Mineralstoffe werden aufgenommen
      en: More minerals are taken in
      pt: Absorve mais sais minerais
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
- type: short_answer
  bloom: Apply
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
  bloom: Apply
  stem:
    de: In der Magenwand kneten Muskelzellen die Nahrung. Drüsenzellen bilden Magensaft, und Nervenzellen steuern beides.
    en: In the stomach wall, muscle cells churn the food. Gland cells make gastric juice, and nerve cells control both.
    pt: Na parede do estômago, células musculares misturam o alimento. Células glandulares produzem suco, e neurônios controlam tudo.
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
  reveals: [levels, shapes]
- type: short_answer
  bloom: Apply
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
  - text: {de: Die neuen Zellen wachsen, en: The new cells grow, pt: As novas células crescem}
  - text:
      de: Neue Zellen schließen die Lücke
      en: New cells close the gap
      pt: Novas células fecham a abertura
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [division]
- type: short_answer
  bloom: Apply
  stem:
    de: Knackige Gurkenscheiben werden mit Salz bestreut. Bald sind sie nass und schlaff.
    en: Crisp slices of cucumber are sprinkled with salt. Soon they are wet and limp.
    pt: Fatias firmes de pepino são polvilhadas com sal. Logo ficam molhadas e murchas.
  prompt: {de: Erkläre die Veränderung., en: Explain the change., pt: Explique a mudança.}
  answer:
    de: Außen ist mehr Salz gelöst als in den Zellen. Wasser strömt durch die Membranen nach außen, und der Druck auf die Zellwände
      sinkt.
    en: More salt is dissolved outside than in the cells. Water passes out through the membranes, and the pressure on the walls drops.
    pt: Há mais sal dissolvido fora do que dentro das células. A água sai pelas membranas, e a pressão sobre as paredes diminui.
  rubric:
  - text: {de: Außen ist mehr gelöst, en: More is dissolved outside, pt: Há mais soluto fora}
  - text: {de: Wasser verlässt die Zellen, en: Water leaves the cells, pt: A água sai das células}
  - text: {de: Der Innendruck sinkt, en: The pressure inside drops, pt: A pressão interna diminui}
  lines: 4
  concepts: [cell_transport]
  codes: [MS-LS1-2]
  grades: [7, 12]
  reveals: [osmosis]
- type: justify
  bloom: Evaluate
  stem:
    de: Eine Gruppe baut ein Modell einer Tierzelle. Sie füllt einen Plastikbeutel mit Gel und legt eine Murmel hinein.
    en: A group builds a model of an animal cell. They fill a plastic bag with gel and put a marble inside.
    pt: 'Um grupo monta um modelo de célula animal: enche um saco plástico com gel e põe uma bolinha dentro.'
  prompt:
    de: Beurteile das Modell. Nenne zwei Stärken und eine Schwäche.
    en: Judge this model. Give two strengths and one weakness.
    pt: Avalie o modelo. Cite dois pontos fortes e um ponto fraco.
  answer:
    de: 'Zum Beispiel: Der Beutel umhüllt alles wie die Membran, und das Gel füllt ihn wie das Zellplasma. Anders als eine Membran lässt
      der Beutel aber keine Stoffe hindurch.'
    en: 'For example: the bag encloses everything like the membrane, and the gel fills it like cytoplasm. But unlike a membrane, the
      bag lets nothing through.'
    pt: 'Por exemplo: o saco envolve tudo como a membrana, e o gel o preenche como o citoplasma. Mas, ao contrário da membrana, o saco
      não deixa nada passar.'
  rubric:
  - text:
      de: Eine Stärke, mit dem Zellbestandteil
      en: One strength, naming the cell part
      pt: Um ponto forte, com a parte da célula
  - text: {de: Zweite Stärke, en: A second strength, pt: Outro ponto forte}
  - text: {de: 'Eine Schwäche, begründet', en: 'One weakness, explained', pt: 'Um ponto fraco, explicado'}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
- type: justify
  bloom: Evaluate
  prompt:
    de: 'Beurteile die Aussage: „Eine Zelle, die nicht grün ist, stammt von einem Tier.“ Nenne ein Beispiel und ein besseres Merkmal.'
    en: 'Judge this claim: “A cell that is not green comes from an animal.” Give an example and a better sign.'
    pt: 'Avalie a afirmação: “Uma célula que não é verde vem de um animal.” Dê um exemplo e um critério melhor.'
  answer:
    de: Die Aussage ist falsch. Wurzel- und Zwiebelzellen sind nicht grün, weil sie kein Licht nutzen. Ein besseres Merkmal ist die
      Zellwand, die Tierzellen fehlt.
    en: The claim is wrong. Root and onion cells are not green, because they use no light. A better sign is the cell wall, which animal
      cells lack.
    pt: A afirmação é falsa. Células da raiz e da cebola não são verdes, pois não usam a luz. Um sinal melhor é a parede celular, que
      falta nas células animais.
  rubric:
  - text: {de: Aussage abgelehnt, en: Rejects the claim, pt: Rejeita a afirmação}
  - text: {de: Gegenbeispiel, en: A counterexample, pt: Um contraexemplo}
  - text: {de: Besseres Merkmal, en: A better sign, pt: Um sinal melhor}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [plant_parts, roots]
- type: justify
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
    de: Man gibt eine dünne Probe mit Wasser auf einen Objektträger und mikroskopiert sie. Zellen sprechen für Lebewesen. Zusätzlich
      prüft man, ob der Belag wächst.
    en: Put a thin sample on a slide with water and look at it under a microscope. Cells would point to living things. Also check whether
      the film grows.
    pt: Coloque uma amostra fina com água em uma lâmina e observe ao microscópio. Células indicam seres vivos. Verifique também se a
      camada cresce.
  rubric:
  - text: {de: Eine dünne Probe vorbereiten, en: Prepares a thin sample, pt: Prepara uma amostra fina}
  - text: {de: Mikroskop verwenden, en: Uses a microscope, pt: Usa o microscópio}
  - text: {de: Zellen als Nachweis, en: Cells as the evidence, pt: Células como evidência}
  - text: {de: Ein weiteres Kennzeichen des Lebens, en: Another sign of life, pt: Outro sinal de vida}
  lines: 5
  concepts: [cell_structure]
  codes: [MS-LS1-1, EF06CI05]
  reveals: [microscope]
- type: justify
  bloom: Evaluate
  prompt:
    de: 'Beurteile die Aussage: „Ein Einzeller hat keine Organe, also ist er kein richtiges Lebewesen.“ Nenne zwei Kennzeichen des Lebens.'
    en: 'Judge this claim: “A single-celled organism has no organs, so it is not really alive.” Name two signs of life.'
    pt: 'Avalie a afirmação: “Um ser unicelular não tem órgãos, logo não é um ser vivo de verdade.” Cite duas características da vida.'
  answer:
    de: 'Die Aussage ist falsch. Die eine Zelle zeigt die Kennzeichen des Lebens: Sie ernährt sich und pflanzt sich fort. Ihre Bestandteile
      übernehmen die nötigen Aufgaben.'
    en: 'The claim is wrong. The one cell shows the signs of life: it feeds and it reproduces. Its parts do the jobs that are needed.'
    pt: 'A afirmação é falsa. Essa única célula tem as características da vida: alimenta-se e se reproduz. Suas partes cumprem as funções
      necessárias.'
  rubric:
  - text: {de: Aussage abgelehnt, en: Rejects the claim, pt: Rejeita a afirmação}
  - text: {de: Ein Kennzeichen des Lebens, en: One sign of life, pt: Uma característica da vida}
  - text: {de: Zweites Kennzeichen, en: A second sign, pt: Outra característica}
  - text:
      de: Zellbestandteile übernehmen die Aufgaben
      en: Parts of the cell do the jobs
      pt: As partes da célula cumprem as funções
  lines: 5
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [single]
- prompt:
    de: Warum färbt man Zellen vor dem Mikroskopieren an?
    en: Why are cells stained before they are viewed?
    pt: Por que as células são coradas antes da observação?
  right: {de: Ihre Teile heben sich ab., en: Their parts stand out., pt: Suas partes se destacam.}
  wrong:
  - text: {de: Sie werden größer., en: They become bigger., pt: Elas ficam maiores.}
    why: {de: Nur die Linsen vergrößern das Bild., en: Only the lenses magnify., pt: Só as lentes ampliam.}
  - text: {de: Sie bleiben länger am Leben., en: They stay alive longer., pt: Elas vivem mais tempo.}
    why:
      de: Viele Farbstoffe töten Zellen.
      en: Many stains kill cells.
      pt: Muitos corantes matam as células.
  - text: {de: Sie teilen sich schneller., en: They divide faster., pt: Elas se dividem mais depressa.}
    why:
      de: Farbstoff fördert die Teilung nicht.
      en: A stain does not help division.
      pt: O corante não favorece a divisão.
  bloom: Remember
  concepts: [cell_structure]
  codes: [MS-LS1-1, EF06CI05]
  reveals: [microscope]
- prompt:
    de: Welches Lebewesen ist ein Einzeller?
    en: Which of these is a single cell?
    pt: Qual destes seres é unicelular?
  right: {de: Amöbe, en: an amoeba, pt: ameba}
  wrong:
  - text: {de: Floh, en: a flea, pt: pulga}
    why: {de: 'Er ist klein, hat aber Organe.', en: 'It is small, but has organs.', pt: 'É pequena, mas tem órgãos.'}
  - text: {de: Moos, en: a moss, pt: musgo}
    why:
      de: Es ist eine vielzellige Pflanze.
      en: It is a plant of many cells.
      pt: É uma planta pluricelular.
  - text: {de: Qualle, en: a jellyfish, pt: água-viva}
    why:
      de: Sie ist ein vielzelliges Tier.
      en: It is an animal of many cells.
      pt: É um animal pluricelular.
  bloom: Remember
  concepts: [cell_structure]
  codes: [MS-LS1-1, EF06CI05]
  reveals: [single]
- prompt:
    de: Was davon ist ein Organ einer Pflanze?
    en: Which of these is an organ of a plant?
    pt: Qual destes é um órgão de uma planta?
  right: {de: das Laubblatt, en: a leaf, pt: a folha}
  wrong:
  - text: {de: die Vakuole, en: a vacuole, pt: o vacúolo}
    why: {de: Sie ist Teil einer Zelle., en: It is part of a cell., pt: É parte de uma célula.}
  - text: {de: das Wurzelhaar, en: a root hair, pt: o pelo absorvente}
    why:
      de: Es gehört zu einer einzigen Zelle.
      en: It belongs to a single cell.
      pt: Pertence a uma única célula.
  - text: {de: das Blattgrün, en: chlorophyll, pt: a clorofila}
    why: {de: Es ist ein Farbstoff., en: It is a pigment., pt: É um pigmento.}
  bloom: Remember
  concepts: [levels_of_organization]
  codes: [MS-LS1-3, EF06CI06]
- prompt:
    de: Ordne jeder Zelle ihre Aufgabe zu.
    en: Match each cell with its job.
    pt: Associe cada célula à sua função.
  pairs:
  - - {de: Nervenzelle, en: nerve cell, pt: neurônio}
    - {de: leitet Signale, en: carries signals, pt: conduz sinais}
  - - {de: rotes Blutkörperchen, en: red blood cell, pt: hemácia}
    - {de: transportiert Sauerstoff, en: carries oxygen, pt: transporta oxigênio}
  - - {de: weißes Blutkörperchen, en: white blood cell, pt: glóbulo branco}
    - {de: bekämpft Erreger, en: fights germs, pt: combate micróbios}
  - - {de: Muskelzelle, en: muscle cell, pt: célula muscular}
    - {de: zieht sich zusammen, en: contracts, pt: contrai-se}
  spare:
  - {de: speichert Fett, en: stores fat, pt: armazena gordura}
  bloom: Remember
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [shapes]
- prompt:
    de: Ordne jedem Beispiel die passende Ebene zu.
    en: Match each example with its level.
    pt: Associe cada exemplo ao seu nível de organização.
  pairs:
  - - {de: Spermium, en: sperm, pt: espermatozoide}
    - {de: Zelle, en: cell, pt: célula}
  - - {de: Niere, en: kidney, pt: rim}
    - {de: Organ, en: organ, pt: órgão}
  - - {de: Katze, en: cat, pt: gato}
    - {de: Organismus, en: organism, pt: organismo}
  - - {de: Knorpel, en: cartilage, pt: cartilagem}
    - {de: Gewebe, en: tissue, pt: tecido}
  spare:
  - {de: Organsystem, en: organ system, pt: sistema}
  bloom: Remember
  concepts: [levels_of_organization]
  codes: [MS-LS1-3, EF06CI06]
  reveals: [levels]
- prompt: {de: 'Besteht es aus Zellen?', en: 'Is it made of cells?', pt: 'É formado por células?'}
  categories:
  - name: {de: ja, en: 'yes', pt: sim}
    members:
    - {de: Zwiebelhaut, en: onion skin, pt: película de cebola}
    - {de: Hefe, en: yeast, pt: levedura}
    - {de: Regenwurm, en: earthworm, pt: minhoca}
  - name: {de: nein, en: 'no', pt: não}
    members:
    - {de: Salzkorn, en: grain of salt, pt: grão de sal}
    - {de: Schneeflocke, en: snowflake, pt: cubo de gelo}
    - {de: Kerzenflamme, en: candle flame, pt: chama de vela}
  concepts: [cell_structure]
  codes: [MS-LS1-1, EF06CI05]
- prompt:
    de: Ist es ein Teil einer Zelle oder besteht es aus vielen Zellen?
    en: Is it part of a cell, or made of many cells?
    pt: É parte de uma célula ou é formado por muitas células?
  categories:
  - name: {de: Teil einer Zelle, en: part of a cell, pt: parte de uma célula}
    members:
    - {de: Mitochondrium, en: mitochondrion, pt: mitocôndria}
    - {de: Vakuole, en: vacuole, pt: vacúolo}
    - {de: Chloroplast, en: chloroplast, pt: cloroplasto}
  - name: {de: aus vielen Zellen, en: many cells, pt: muitas células}
    members:
    - {de: Lunge, en: lung, pt: pulmão}
    - {de: Wurzel, en: root, pt: raiz}
    - {de: Haut, en: skin, pt: pele}
  concepts: [levels_of_organization]
  codes: [MS-LS1-3, EF06CI06]
  reveals: [levels]
- prompt:
    de: Ordne diese Teile eines Baumes. Beginne mit dem kleinsten.
    en: Order these parts of a tree. Start with the smallest.
    pt: Ordene estas partes de uma árvore. Comece pela menor.
  order:
  - {de: Chloroplast, en: chloroplast, pt: cloroplasto}
  - {de: Blattzelle, en: leaf cell, pt: célula da folha}
  - {de: Blattgewebe, en: leaf tissue, pt: tecido da folha}
  - {de: Blatt, en: leaf, pt: folha}
  concepts: [levels_of_organization]
  codes: [MS-LS1-3, EF06CI06]
  reveals: [levels]
- prompt:
    de: Ordne diese Teile des Körpers. Beginne mit dem kleinsten.
    en: Order these parts of the body. Start with the smallest.
    pt: Ordene estas partes do corpo. Comece pela menor.
  order:
  - {de: Zellkern, en: nucleus, pt: núcleo}
  - {de: Muskelzelle, en: muscle cell, pt: célula muscular}
  - {de: Herz, en: heart, pt: coração}
  - {de: Kreislaufsystem, en: circulatory system, pt: sistema circulatório}
  concepts: [levels_of_organization]
  codes: [MS-LS1-3, EF06CI06]
  reveals: [levels]
- type: short_answer
  bloom: Apply
  prompt:
    de: Erkläre mit deinem Wissen über Zellen, wie aus einem Welpen ein großer Hund wird.
    en: Use what you know about cells to explain how a puppy grows into a big dog.
    pt: Use o que você sabe sobre células para explicar como um filhote se torna um cão grande.
  answer:
    de: Seine Zellen teilen sich, und die neuen Zellen wachsen heran. So steigt vor allem die Zahl der Zellen.
    en: Its cells divide, and the new cells grow. So it is mainly the number of cells that rises.
    pt: Suas células se dividem, e as novas crescem. Assim aumenta sobretudo o número de células.
  rubric:
  - text: {de: Zellen teilen sich, en: Cells divide, pt: As células se dividem}
  - text: {de: Neue Zellen wachsen, en: New cells grow, pt: As novas células crescem}
  - text: {de: Die Zahl der Zellen steigt, en: The number of cells rises, pt: O número de células aumenta}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [division]
- type: short_answer
  bloom: Apply
  prompt:
    de: Ein Gift macht Löcher in die Zellmembran. Erkläre, warum die Zelle stirbt.
    en: A poison makes holes in the cell membrane. Explain why the cell dies.
    pt: Um veneno abre furos na membrana plasmática. Explique por que a célula morre.
  answer:
    de: Die Membran regelt den Stoffaustausch. Nun fließen wichtige Stoffe aus, und schädliche dringen ein.
    en: The membrane controls what enters and leaves. Now needed substances leak out, and harmful ones get in.
    pt: A membrana controla o que entra e sai. Agora substâncias necessárias escapam, e outras, nocivas, entram.
  rubric:
  - text: {de: Aufgabe der Membran, en: The membrane's job, pt: Função da membrana}
  - text:
      de: Wichtige Stoffe gehen verloren
      en: Needed substances are lost
      pt: Perdem-se substâncias necessárias
  - text: {de: Andere dringen ungehindert ein, en: Others get in freely, pt: Outras entram livremente}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [jobs]
- type: short_answer
  bloom: Apply
  prompt:
    de: Eine Tulpe steht ohne Skelett aufrecht. Erkläre, wie ihre Zellen das ermöglichen.
    en: A tulip stands upright with no skeleton. Explain how its cells make this possible.
    pt: Um pé de alface fica firme sem ter esqueleto. Explique como suas células permitem isso.
  answer:
    de: Jede Zelle hat eine feste Zellwand. Die Vakuole ist mit Zellsaft gefüllt und drückt von innen dagegen.
    en: Each cell has a firm wall. The vacuole is full of sap and presses against it from inside.
    pt: Cada célula tem uma parede resistente. O vacúolo, cheio de líquido, a pressiona por dentro.
  rubric:
  - text: {de: Feste Zellwand, en: A firm cell wall, pt: Parede celular resistente}
  - text: {de: Gefüllte Vakuole, en: A full vacuole, pt: Vacúolo cheio}
  - text: {de: Druck gegen die Wand, en: Pressure on the wall, pt: Pressão contra a parede}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [jobs, plant_parts]
- type: short_answer
  bloom: Apply
  prompt:
    de: Erkläre, warum Blattzellen Chloroplasten haben, Wurzelzellen aber meist nicht.
    en: Explain why leaf cells have chloroplasts, while most root cells have none.
    pt: Explique por que as células da folha têm cloroplastos e as da raiz, em geral, não.
  answer:
    de: Chloroplasten betreiben Fotosynthese und brauchen dazu Licht. Es erreicht die Blätter, aber nicht die Wurzeln im Boden.
    en: Chloroplasts carry out photosynthesis, which needs light. Light reaches the leaves, but not the roots in the soil.
    pt: Os cloroplastos fazem fotossíntese, que exige luz. A luz chega às folhas, mas não às raízes no solo.
  rubric:
  - text:
      de: Chloroplasten betreiben Fotosynthese
      en: Chloroplasts do photosynthesis
      pt: Cloroplastos fazem fotossíntese
  - text: {de: Dazu ist Licht nötig, en: That needs light, pt: Isso exige luz}
  - text: {de: Im Boden ist es dunkel, en: It is dark in the soil, pt: No solo é escuro}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [jobs, roots, plant_parts]
- type: short_answer
  bloom: Apply
  prompt:
    de: Erkläre, warum eine Probe für das Lichtmikroskop sehr dünn sein muss.
    en: Explain why a sample for a light microscope must be very thin.
    pt: Explique por que a amostra para o microscópio óptico deve ser bem fina.
  answer:
    de: Das Licht muss durch die Probe dringen. In einer dicken Probe liegen viele Zellen übereinander, sodass man keine einzeln erkennt.
    en: Light must pass through the sample. In a thick one, many cells lie on top of each other, so none can be seen clearly.
    pt: A luz precisa atravessar a amostra. Em uma amostra grossa, as células se sobrepõem e não se distingue nenhuma.
  rubric:
  - text: {de: Licht muss hindurch, en: Light must pass through, pt: A luz precisa atravessar}
  - text: {de: Sonst überlagern sich Zellen, en: Otherwise cells overlap, pt: Senão as células se sobrepõem}
  - text: {de: Einzelne Zellen werden erkennbar, en: Single cells can be made out, pt: Cada célula fica visível}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-1, EF06CI05]
  reveals: [microscope]
- type: short_answer
  bloom: Apply
  prompt:
    de: Rote Blutkörperchen sind flach und biegsam. Erkläre, wie das zu ihrer Aufgabe passt.
    en: Red blood cells are flat and flexible. Explain how this suits their job.
    pt: As hemácias são achatadas e flexíveis. Explique como isso ajuda em sua função.
  answer:
    de: Sie transportieren Sauerstoff. Über die große Oberfläche nehmen sie ihn schnell auf. Weil sie biegsam sind, passen sie durch
      enge Gefäße.
    en: They carry oxygen. Their large surface takes it up quickly. Being flexible, they fit through narrow vessels.
    pt: Elas transportam oxigênio. A grande superfície o absorve depressa. Por serem flexíveis, passam por vasos estreitos.
  rubric:
  - text: {de: Sie transportieren Sauerstoff, en: They carry oxygen, pt: Transportam oxigênio}
  - text: {de: Nutzen der flachen Form, en: Why being flat helps, pt: Vantagem da forma achatada}
  - text: {de: Nutzen der Biegsamkeit, en: Why being flexible helps, pt: Vantagem da flexibilidade}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [shapes]
- type: short_answer
  bloom: Apply
  prompt:
    de: Erkläre, wie drei Organe zusammenarbeiten, um eine Muskelzelle zu versorgen.
    en: Explain how three organs work together to supply a muscle cell.
    pt: Explique como três órgãos trabalham juntos para abastecer uma célula muscular.
  answer:
    de: 'Zum Beispiel: Die Lunge nimmt Sauerstoff auf, der Darm Nährstoffe. Das Herz pumpt beides mit dem Blut zur Zelle.'
    en: 'For example: the lungs take in oxygen, and the intestine takes in nutrients. The heart pumps both to the cell in the blood.'
    pt: 'Por exemplo: os pulmões captam oxigênio, e o intestino absorve nutrientes. O coração bombeia o sangue que leva ambos à célula.'
  rubric:
  - text: {de: Ein Organ mit seinem Beitrag, en: One organ and its part, pt: Um órgão e seu papel}
  - text: {de: Zweites Organ mit Beitrag, en: A second organ and its part, pt: Segundo órgão e seu papel}
  - text: {de: Drittes Organ mit Beitrag, en: A third organ and its part, pt: Terceiro órgão e seu papel}
  lines: 4
  concepts: [levels_of_organization]
  codes: [MS-LS1-3, EF06CI06]
- type: short_answer
  bloom: Apply
  prompt:
    de: Rosinen quellen in Wasser auf. Erkläre das.
    en: Raisins swell in water. Explain why.
    pt: Uvas-passas incham na água. Explique por quê.
  answer:
    de: Innen ist mehr Zucker gelöst als außen. Deshalb strömt Wasser durch Osmose hinein, und die Rosine dehnt sich.
    en: More sugar is dissolved inside than outside. So water moves in by osmosis, and the raisin expands.
    pt: Há mais açúcar dissolvido dentro do que fora. Por isso a água entra por osmose, e a passa incha.
  rubric:
  - text: {de: Innen ist mehr gelöst, en: More is dissolved inside, pt: Há mais soluto dentro}
  - text: {de: Wasser strömt hinein, en: Water moves in, pt: A água entra}
  - text: {de: Osmose genannt, en: Names osmosis, pt: Cita a osmose}
  lines: 4
  concepts: [cell_transport]
  codes: [MS-LS1-2]
  grades: [7, 12]
  reveals: [osmosis]
- type: short_answer
  bloom: Apply
  prompt:
    de: In reinem Wasser platzt eine Blutzelle, eine Blattzelle nicht. Erkläre das.
    en: In pure water a blood cell bursts, but a leaf cell does not. Explain why.
    pt: Em água pura, uma hemácia se rompe, mas uma célula da folha não. Explique por quê.
  answer:
    de: In beide strömt Wasser, weil innen mehr gelöst ist. Nur die Blattzelle hat eine Zellwand, die dem Druck standhält.
    en: Water enters both, as more is dissolved inside. Only the leaf cell has a wall that withstands the pressure.
    pt: A água entra nas duas, pois há mais soluto dentro. Só a célula da folha tem uma parede que resiste à pressão.
  rubric:
  - text: {de: Wasser strömt in beide, en: Water enters both, pt: A água entra nas duas}
  - text: {de: Innen ist mehr gelöst, en: More is dissolved inside, pt: Há mais soluto dentro}
  - text: {de: Die Zellwand hält stand, en: The wall withstands it, pt: A parede resiste}
  lines: 4
  concepts: [cell_transport]
  codes: [MS-LS1-2]
  grades: [7, 12]
  reveals: [osmosis, plant_parts]
- type: justify
  bloom: Evaluate
  prompt:
    de: 'Jemand vergleicht eine Zelle mit einer Fabrik. Beurteile den Vergleich: Nenne zwei passende Punkte und eine Grenze.'
    en: 'Someone compares a cell to a factory. Judge this comparison: give two ways it fits and one way it fails.'
    pt: 'Alguém compara a célula a uma fábrica. Avalie a comparação: cite dois acertos e uma limitação.'
  answer:
    de: 'Zum Beispiel: Der Zellkern steuert wie die Leitung, die Membran kontrolliert wie ein Werkstor. Eine Fabrik kann sich aber nicht
      selbst teilen. Der Vergleich passt also nur zum Teil.'
    en: 'For example: the nucleus directs like a manager, and the membrane checks like a gate. But a factory cannot divide. So the comparison
      fits only in part.'
    pt: 'Por exemplo: o núcleo comanda como a direção, e a membrana controla como a portaria. Mas uma fábrica não se divide. Logo, a
      comparação vale só em parte.'
  rubric:
  - text: {de: Ein passender Punkt, en: One way it fits, pt: Um acerto}
  - text: {de: Zweiter passender Punkt, en: A second way it fits, pt: Outro acerto}
  - text: {de: Eine Grenze, en: One way it fails, pt: Uma limitação}
  - text: {de: Abschließendes Urteil, en: An overall verdict, pt: Uma conclusão}
  lines: 5
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [jobs]
- type: justify
  bloom: Evaluate
  prompt:
    de: 'Ein Salzkristall wächst in einer Lösung. Jemand folgert: „Er lebt.“ Beurteile den Schluss und schlage eine Prüfung vor.'
    en: A salt crystal grows in a solution. Someone concludes, “It is alive.” Judge this conclusion and suggest a test.
    pt: 'Um cristal de sal cresce em uma solução. Alguém conclui: “Ele está vivo.” Avalie a conclusão e sugira um teste.'
  answer:
    de: Der Schluss ist falsch, denn Wachstum allein genügt nicht. Lebewesen bestehen aus Zellen. Im Mikroskop findet man im Kristall
      keine.
    en: The conclusion is wrong, as growth alone is not enough. Living things are made of cells. A microscope shows none in the crystal.
    pt: A conclusão é falsa, pois crescer não basta. Os seres vivos são formados por células. Ao microscópio não se vê nenhuma no cristal.
  rubric:
  - text: {de: Schluss abgelehnt, en: Rejects the conclusion, pt: Rejeita a conclusão}
  - text: {de: Wachstum allein genügt nicht, en: Growth is not enough, pt: Crescer não basta}
  - text: {de: Lebewesen bestehen aus Zellen, en: Living things have cells, pt: Seres vivos têm células}
  - text: {de: Geeignete Prüfung, en: A suitable test, pt: Um teste adequado}
  lines: 5
  concepts: [cell_structure]
  codes: [MS-LS1-1, EF06CI05]
- type: justify
  bloom: Evaluate
  prompt:
    de: 'Eine Zelle hat eine Zellwand, aber keinen Zellkern und ist winzig. Jemand meint: „Eine Pflanzenzelle!“ Beurteile das und begründe
      deine eigene Vermutung.'
    en: A tiny cell has a wall but no nucleus. Someone says, “It is a plant cell.” Judge this, and give a reason for your own suggestion.
    pt: 'Uma célula minúscula tem parede, mas não tem núcleo. Alguém diz: “É uma célula vegetal.” Avalie a ideia e justifique sua própria
      hipótese.'
  answer:
    de: Das ist unwahrscheinlich. Eine Zellwand haben nicht nur Pflanzen, und typische Pflanzenzellen besitzen einen Zellkern. Die Merkmale
      passen zu einem Bakterium.
    en: That is unlikely. Not only plants have cell walls, and typical plant cells have a nucleus. The features fit a bacterium.
    pt: É improvável. Não só as plantas têm parede celular, e células vegetais típicas têm núcleo. As características são de uma bactéria.
  rubric:
  - text: {de: Die Zellwand beweist es nicht, en: The wall does not prove it, pt: A parede não prova isso}
  - text: {de: Pflanzenzellen haben einen Kern, en: Plant cells have a nucleus, pt: Células vegetais têm núcleo}
  - text: {de: Bakterium vermutet, en: Suggests a bacterium, pt: Sugere uma bactéria}
  - text: {de: Vermutung begründet, en: Gives a reason, pt: Justifica a hipótese}
  lines: 5
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [bacteria, plant_parts]
- type: justify
  bloom: Evaluate
  prompt:
    de: 'Beurteile die Aussage: „Ein Mensch käme mit einer einzigen Sorte von Zellen aus.“ Nutze zwei Beispiele.'
    en: 'Judge this claim: “A human could get by with just one kind of cell.” Use two examples.'
    pt: 'Avalie a afirmação: “Um ser humano poderia viver com um único tipo de célula.” Use dois exemplos.'
  answer:
    de: 'Die Aussage ist falsch. Verschiedene Aufgaben verlangen einen verschiedenen Bau: Hautzellen schließen dicht ab, Muskelzellen
      können sich verkürzen.'
    en: 'The claim is wrong. Different jobs need different structures: skin cells form a tight cover, and muscle cells can shorten.'
    pt: 'A afirmação é falsa. Funções diferentes exigem estruturas diferentes: as células da pele formam uma barreira, e as musculares
      se encurtam.'
  rubric:
  - text: {de: Aussage abgelehnt, en: Rejects the claim, pt: Rejeita a afirmação}
  - text: {de: Der Bau passt zur Aufgabe, en: Structure suits function, pt: A estrutura depende da função}
  - text: {de: Erstes Beispiel, en: First example, pt: Primeiro exemplo}
  - text: {de: Zweites Beispiel, en: Second example, pt: Segundo exemplo}
  lines: 5
  concepts: [levels_of_organization]
  codes: [MS-LS1-3, EF06CI06]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Drüsenzellen der Bauchspeicheldrüse enthalten sehr viele Ribosomen. Erkläre das.
    en: Gland cells in the pancreas hold very many ribosomes. Explain why.
    pt: As células glandulares do pâncreas têm muitos ribossomos. Explique por quê.
  answer:
    de: Ribosomen stellen Proteine her. Die Zellen bilden große Mengen an Verdauungsenzymen, und diese sind Proteine.
    en: Ribosomes make proteins. These cells make large amounts of digestive enzymes, which are proteins.
    pt: Os ribossomos produzem proteínas. Essas células fabricam muitas enzimas digestivas, que são proteínas.
  rubric:
  - text: {de: Ribosomen bilden Proteine, en: Ribosomes make proteins, pt: Ribossomos produzem proteínas}
  - text:
      de: Die Zellen geben viele Proteine ab
      en: The cells release many proteins
      pt: As células secretam muitas proteínas
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  grades: [9, 12]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Erkläre, warum eine sehr große Zelle ihr Inneres schlecht versorgen könnte.
    en: Explain why a very large cell would struggle to supply its interior.
    pt: Explique por que uma célula muito grande teria dificuldade para abastecer seu interior.
  answer:
    de: Das Volumen wächst stärker als die Oberfläche, über die Stoffe eintreten. Zudem ist Diffusion über lange Wege zu langsam.
    en: Volume grows faster than the surface through which substances enter. Also, diffusion is too slow over long distances.
    pt: O volume cresce mais que a superfície por onde entram as substâncias. Além disso, a difusão é lenta em longas distâncias.
  rubric:
  - text:
      de: Zu wenig Oberfläche für das Volumen
      en: Too little surface for the volume
      pt: Pouca superfície para o volume
  - text: {de: Zu lange Transportwege, en: Distances are too long, pt: Distâncias longas demais}
  lines: 4
  concepts: [cell_transport]
  codes: [MS-LS1-2]
  grades: [9, 12]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Wurzelzellen nehmen ohne Sauerstoff kaum noch Mineralstoffe auf. Erkläre das.
    en: Without oxygen, root cells take in hardly any minerals. Explain why.
    pt: Sem oxigênio, as células da raiz quase não absorvem sais minerais. Explique por quê.
  answer:
    de: Die Aufnahme ist ein aktiver Transport und kostet Energie. Diese liefert die Zellatmung, die Sauerstoff braucht.
    en: Uptake is by active transport, which takes energy. That comes from respiration, which needs oxygen.
    pt: A absorção ocorre por transporte ativo, que gasta energia. Ela vem da respiração, que exige oxigênio.
  rubric:
  - text:
      de: Aktiver Transport braucht Energie
      en: Active transport takes energy
      pt: O transporte ativo gasta energia
  - text: {de: Die Zellatmung braucht Sauerstoff, en: Respiration needs oxygen, pt: A respiração exige oxigênio}
  lines: 4
  concepts: [cell_transport]
  codes: [MS-LS1-2]
  grades: [9, 12]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Reife rote Blutkörperchen des Menschen haben keinen Zellkern. Erkläre einen Vorteil und einen Nachteil.
    en: Mature human red blood cells have no nucleus. Explain one benefit and one drawback.
    pt: As hemácias humanas maduras não têm núcleo. Explique uma vantagem e uma desvantagem.
  answer:
    de: Es bleibt mehr Platz für Hämoglobin. Ohne Erbinformation können sie sich aber weder teilen noch neue Proteine bilden.
    en: There is more room to carry oxygen. But with no genetic information they cannot divide or make new proteins.
    pt: Sobra mais espaço para a hemoglobina. Mas, sem informação genética, elas não se dividem nem produzem novas proteínas.
  rubric:
  - text: {de: Ein Vorteil erklärt, en: Explains a benefit, pt: Explica uma vantagem}
  - text: {de: Ein Nachteil erklärt, en: Explains a drawback, pt: Explica uma desvantagem}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [jobs]
  grades: [9, 12]
- type: short_answer
  bloom: Analyze
  prompt:
    de: Penicillin stört den Aufbau der bakteriellen Zellwand. Erkläre, warum es Bakterien tötet, unsere Zellen aber nicht.
    en: Penicillin stops bacteria from building their walls. Explain why it kills them, but not our cells.
    pt: A penicilina impede a formação da parede bacteriana. Explique por que ela mata bactérias, mas não nossas células.
  answer:
    de: Ohne stabile Wand platzen die Bakterien. Menschliche Zellen haben keine Zellwand, also fehlt der Angriffspunkt.
    en: With no firm wall, the bacteria burst. Human cells have no wall, so there is nothing for it to act on.
    pt: Sem parede firme, as bactérias se rompem. As células humanas não têm parede, logo não há onde ela agir.
  rubric:
  - text: {de: Bakterien brauchen die Wand, en: Bacteria need the wall, pt: As bactérias precisam da parede}
  - text: {de: Unsere Zellen haben keine, en: Our cells have none, pt: Nossas células não têm parede}
  lines: 4
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [bacteria, plant_parts]
  grades: [9, 12]
- stem:
    de: 'Drei Zellen werden untersucht. A hat Zellkern, Zellwand und Chloroplasten. B hat einen Zellkern, aber keine Zellwand. C hat
      eine Zellwand, aber keinen Zellkern.


      Wahr oder falsch?'
    en: 'Three cells are examined. A has a nucleus, a wall and chloroplasts. B has a nucleus, but no wall. C has a wall, but no nucleus.


      True or false?'
    pt: 'Três células são examinadas. A tem núcleo, parede e cloroplastos. B tem núcleo, mas não tem parede. C tem parede, mas não tem
      núcleo.


      Verdadeiro ou falso?'
  bloom: Analyze
  pick: 3
  parts:
  - prompt: {de: A kann aus einem Blatt stammen., en: A could be from a leaf., pt: A pode ser de uma folha.}
    holds: true
  - prompt: {de: A kann aus einem Muskel stammen., en: A could be from a muscle., pt: A pode ser de um músculo.}
    holds: false
    steps:
    - de: Tierzellen haben keine Zellwand.
      en: Animal cells have no wall.
      pt: Células animais não têm parede.
  - prompt: {de: B kann aus der Haut stammen., en: B could be from skin., pt: B pode ser da pele.}
    holds: true
  - prompt: {de: B kann ein Bakterium sein., en: B could be a bacterium., pt: B pode ser uma bactéria.}
    holds: false
    steps:
    - {de: Bakterien haben keinen Zellkern., en: Bacteria have no nucleus., pt: Bactérias não têm núcleo.}
  - prompt: {de: C kann ein Bakterium sein., en: C could be a bacterium., pt: C pode ser uma bactéria.}
    holds: true
  - prompt: {de: C kann eine Nervenzelle sein., en: C could be a nerve cell., pt: C pode ser um neurônio.}
    holds: false
    steps:
    - de: Nervenzellen haben einen Kern und keine Wand.
      en: Nerve cells have a nucleus and no wall.
      pt: Neurônios têm núcleo e não têm parede.
  - prompt:
      de: A kann mit Licht Zucker bilden.
      en: A can use light to make sugar.
      pt: A pode usar a luz para produzir açúcar.
    holds: true
  - prompt: {de: B kann aus einer Zwiebel stammen., en: B could be from an onion., pt: B pode ser de uma cebola.}
    holds: false
    steps:
    - de: Zwiebelzellen haben eine Zellwand.
      en: Onion cells have a wall.
      pt: As células da cebola têm parede.
  - prompt:
      de: Die drei Zellen haben eine Zellmembran.
      en: The three cells have a cell membrane.
      pt: As três células têm membrana plasmática.
    holds: true
  - prompt: {de: A kann eine Pilzzelle sein., en: A could be from a fungus., pt: A pode ser de um fungo.}
    holds: false
    steps:
    - de: Pilze haben keine Chloroplasten.
      en: Fungi have no chloroplasts.
      pt: Fungos não têm cloroplastos.
  - prompt: {de: B kann von einem Fisch stammen., en: B could be from a fish., pt: B pode ser de um peixe.}
    holds: true
  - prompt:
      de: Eine Zellwand beweist, dass C von einer Pflanze stammt.
      en: Its wall proves that C is from a plant.
      pt: A parede prova que C é de uma planta.
    holds: false
    steps:
    - de: Auch Bakterien und Pilze haben Zellwände.
      en: Bacteria and fungi have walls too.
      pt: Bactérias e fungos também têm parede.
  concepts: [cell_structure]
  codes: [MS-LS1-2, EF06CI05]
  reveals: [plant_parts, bacteria, roots]
