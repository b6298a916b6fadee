title: {de: Liter und Milliliter, en: Liquid volume, en-GB: Capacity, pt: Medindo capacidades}
subject: math
concepts: [capacity]
grades: [0, 3]
codes: [3.MD.A.2, BY-GS-M34-3.1-1, BY-GS-M34-3.2-1, BY-GS-M34-3.3-2, ENG-Y1-ME-1, ENG-Y1-ME-2, ENG-Y2-ME-1, ENG-Y2-ME-2, ENG-Y3-ME-1, EF01MA15, EF02MA17, EF03MA20]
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
estimate:
  text: {de: "In eine Kanne passen {size}. Etwa {times} Kannen füllen einen Topf.", en: "A jug holds {size}. About {times} jugs fill a pot.", pt: "Em uma jarra cabem {size}. Cerca de {times} jarras enchem uma panela."}
  ask: {de: "Wie viel passt ungefähr in den Topf?", en: "About how much does the pot hold?", pt: "Quanto cabe na panela, aproximadamente?"}
  answer: {de: "In den Topf passen etwa {answer}.", en: "The pot holds about {answer}.", pt: "Na panela cabem cerca de {answer}."}
