title: {de: Liter und Milliliter, en: Liquid volume, en-GB: Capacity, pt: Medindo capacidades}
subject: math
concepts: [capacity]
grades: [0, 3]
codes: [3.MD.A.2, BY-GS-M34-3.1-1, BY-GS-M34-3.2-1, BY-GS-M34-3.3-2, ENG-Y1-ME-1, ENG-Y1-ME-2, ENG-Y2-ME-1, ENG-Y2-ME-2, ENG-Y3-ME-1, EF01MA15, EF02MA17, EF03MA20, EF04MA20]
---
read: {de: "Wie viel Wasser ist im Gefäß?", en: "How much water is in the container?", pt: "Quanta água há no recipiente?"}
mark: {de: "Zeichne {amount} Wasser ein.", en: "Shade the container to show {amount}.", pt: "Pinte o recipiente até {amount}."}
rank: {de: "Ordne. Beginne mit der {rising:kleinsten|größten} Menge.", en: "Put in order. Start with the {rising:smallest|largest} amount.", pt: "Ordene. Comece pela {rising:menor|maior} capacidade."}
difference:
  text: {de: "In eine Wanne passen {a}. In einen Eimer passen {b}.", en: "A tub holds {a}. A bucket holds {b}.", pt: "Em uma bacia cabem {a}. Em um balde cabem {b}."}
  ask: {de: "Wie viel mehr passt in die Wanne?", en: "How much more does the tub hold?", pt: "Quanto cabe a mais na bacia?"}
  answer: {de: "In die Wanne passen {answer} mehr.", en: "The tub holds {answer} more.", pt: "Na bacia cabem {answer} a mais."}
total:
  text: {de: "In einer Tonne sind {a} Wasser. Durch den Regen kommen {b} dazu.", en: "A barrel has {a} of water. Rain adds {b} more.", pt: "Um tambor tem {a} de água. Com a chuva, entram mais {b}."}
  ask: {de: "Wie viel Wasser ist jetzt darin?", en: "How much water is there now?", pt: "Quanta água há agora?"}
  answer: {de: "Jetzt sind {answer} darin.", en: "Now the barrel has {answer}.", pt: "Agora há {answer} de água."}
both:
  text: {de: "In ein Aquarium passen {a}. In ein anderes passen {less} weniger.", en: "One fish tank holds {a}. Another holds {less} less.", pt: "Em um aquário cabem {a}. Em outro cabem {less} a menos."}
  ask: {de: "Wie viel passt in beide zusammen?", en: "How much do both hold together?", pt: "Quanto cabe nos dois juntos?"}
  answer: {de: "In beide passen zusammen {answer}.", en: "Together they hold {answer}.", pt: "Nos dois juntos cabem {answer}."}
three:
  text: {de: "{who} hat {a} Wasser und holt noch {b}. Dann gießt {who:er|sie} Blumen mit {used}.", en: "{who} has {a} of water and gets {b} more. Then {who:he|she} uses {used} on plants.", pt: "{who} tem {a} de água e busca mais {b}. Depois, usa {used} nas plantas."}
  ask: {de: "Wie viel Wasser ist übrig?", en: "How much water is left?", pt: "Quanta água sobra?"}
  answer: {de: "Es sind {answer} übrig.", en: "There are {answer} left.", pt: "Sobram {answer}."}
fair:
  text: {de: "In einer Tonne sind {a} Wasser, in einer anderen {b}. In beiden soll gleich viel sein.", en: "One barrel has {a} of water. Another has {b}. Both should have the same amount.", pt: "Um tambor tem {a} de água. Outro tem {b}. Os dois devem ficar com a mesma quantidade."}
  ask: {de: "Wie viel Wasser musst du umfüllen?", en: "How much water must you pour across?", pt: "Quanta água é preciso passar de um para o outro?"}
  answer: {de: "Du musst {answer} umfüllen.", en: "You must pour {answer}.", pt: "É preciso passar {answer}."}
estimate:
  text: {de: "In eine Kanne passen {size}. Etwa {times} Kannen füllen einen Topf.", en: "A jug holds {size}. About {times} jugs fill a pot.", pt: "Em uma jarra cabem {size}. Cerca de {times} jarras enchem uma panela."}
  ask: {de: "Wie viel passt ungefähr in den Topf?", en: "About how much does the pot hold?", pt: "Quanto cabe na panela, aproximadamente?"}
  answer: {de: "In den Topf passen etwa {answer}.", en: "The pot holds about {answer}.", pt: "Na panela cabem cerca de {answer}."}
