title: {de: Masse und Gewichtskraft, en: Mass and weight, pt: Massa e peso}
subject: [physics, science]
concepts: [weight_gravity]
grades: [6, 12]
codes: [EM13CNT204]
---
measures:
  gravity: {de: der Ortsfaktor, en: the gravitational field strength, pt: a gravidade local}
  new_weight: {de: die Gewichtskraft am Ziel, en: the weight after landing, pt: o peso no destino}
things:
  earth: {de: Auf der Erde, en: On Earth, pt: Na Terra}
  moon: {de: Auf dem Mond, en: On the Moon, pt: Na Lua}
  mars: {de: Auf dem Mars, en: On Mars, pt: Em Marte}
  venus: {de: Auf der Venus, en: On Venus, pt: Em Vênus}
given:
  weight:
    de: "{thing} beträgt der Ortsfaktor {gravity}. Ein Stein dort hat die Masse {mass}."
    en: "{thing}, the gravitational field strength is {gravity}. A rock there has a mass of {mass}."
    pt: "{thing}, a gravidade é de {gravity}. Uma rocha ali tem massa de {mass}."
  gravity:
    de: "{thing} wirkt auf einen Stein der Masse {mass} die Gewichtskraft {weight}."
    en: "{thing}, a rock with a mass of {mass} weighs {weight}."
    pt: "{thing}, uma rocha com massa de {mass} pesa {weight}."
  mass:
    de: "{thing} beträgt der Ortsfaktor {gravity}. Auf einen Stein wirkt dort die Gewichtskraft {weight}."
    en: "{thing}, the gravitational field strength is {gravity}. A rock there weighs {weight}."
    pt: "{thing}, a gravidade é de {gravity}. Uma rocha ali pesa {weight}."
series: {de: Auf einem Himmelskörper wird die Gewichtskraft einiger Steine gemessen., en: A robot weighs some rocks on a planet or moon., pt: Um robô pesa algumas rochas em um planeta ou satélite.}
travels:
  de: "Auf der Erde ({here}) hat ein Messgerät die Gewichtskraft {weight}. {thing} beträgt der Ortsfaktor {there}. Eine Sonde bringt das Gerät dorthin."
  en: "On Earth ({here}), an instrument weighs {weight}. {thing}, the field strength is {there}. A probe takes the instrument there."
  pt: "Na Terra ({here}), um aparelho pesa {weight}. {thing}, a gravidade é de {there}. Uma sonda leva o aparelho para lá."
mistakes:
  unchanged: {de: "Die Masse bleibt gleich, die Gewichtskraft aber nicht.", en: "The mass stays the same, but the weight does not.", pt: "A massa não muda, mas o peso muda."}
  weight_as_mass: {de: Die Gewichtskraft wird als Masse eingesetzt., en: The weight is used as if it were the mass., pt: O peso é usado como se fosse a massa.}
