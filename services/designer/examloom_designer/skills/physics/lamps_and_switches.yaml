title: {de: Stromkreise, en: Electric circuits, pt: Circuitos elétricos}
subject: [physics, science]
concepts: [circuits, series_parallel]
grades: [3, 9]
codes: [EF08CI02]
---
look: {de: Sieh dir den Schaltplan an., en: Look at the circuit., pt: Observe o circuito.}
how_many: {de: "Wie viele Lampen leuchten?", en: "How many bulbs are lit?", pt: "Quantas lâmpadas estão acesas?"}
so_many: {de: "Es {answer:leuchtet|leuchten} {answer} {answer:Lampe|Lampen}.", en: "{answer} {answer:bulb is|bulbs are} lit.", pt: "Há {answer} {answer:lâmpada acesa|lâmpadas acesas}."}
lights: {de: "Die Lampe {lamp} leuchtet.", en: "Bulb {lamp} is lit.", pt: "A lâmpada {lamp} está acesa."}
closed:
  de: "Der Schalter bei {first} ist geschlossen: {n:{first} leuchtet|{first} und {last} leuchten}."
  en: "The switch by {first} is closed, so {n:{first} is|{first} and {last} are} lit."
  pt: "O interruptor junto a {first} está fechado: {n:{first} acende|{first} e {last} acendem}."
open:
  de: "Der Schalter bei {first} ist offen: {n:{first} bleibt|{first} und {last} bleiben} dunkel."
  en: "The switch by {first} is open, so {n:{first} is|{first} and {last} are} off."
  pt: "O interruptor junto a {first} está aberto: {n:{first} não acende|{first} e {last} não acendem}."
fed: {de: "Durch {first} führt ein geschlossener Stromkreis.", en: "There is a complete loop through {first}, so it is lit.", pt: "Há um caminho fechado por {first}, que acende."}
cut_off: {de: "Durch {first} führt kein geschlossener Stromkreis.", en: "There is no complete loop through {first}, so it is off.", pt: "Não há caminho fechado por {first}, que não acende."}
mistakes:
  all: {de: Offene Schalter werden übersehen., en: Open switches are overlooked., pt: Os interruptores abertos são ignorados.}
  reversed: {de: Offen und geschlossen werden verwechselt., en: Open and closed are mixed up., pt: Aberto e fechado são confundidos.}
