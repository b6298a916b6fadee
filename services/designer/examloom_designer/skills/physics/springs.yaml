title: {de: Hookesches Gesetz, en: Hooke's law, pt: Lei de Hooke}
subject: [physics, science]
concepts: [hookes_law]
grades: [6, 12]
codes: []
---
measures:
  stiffness: {de: die Federkonstante, en: the spring constant, pt: a constante elástica}
  extension: {de: die Verlängerung, en: the extension, pt: a deformação}
  length: {de: die neue Länge der Feder, en: the new length of the spring, pt: o novo comprimento da mola}
things:
  meter: {de: Die Feder eines Kraftmessers, en: The spring in a force meter, pt: A mola de um dinamômetro}
  trampoline: {de: Eine Trampolinfeder, en: A trampoline spring, pt: A mola de uma cama elástica}
  expander: {de: Die Feder eines Trainingsgeräts, en: The spring in an exercise machine, pt: A mola de um aparelho de ginástica}
given:
  force:
    de: "{thing} hat die Federkonstante {stiffness}. Sie wird um {extension} gedehnt."
    en: "{thing} has a spring constant of {stiffness}. It is stretched by {extension}."
    pt: "{thing} tem constante elástica de {stiffness}. Ela é esticada em {extension}."
  stiffness: {de: "{thing} wird von {force} um {extension} gedehnt.", en: "{thing} stretches by {extension} under a force of {force}.", pt: "{thing} estica {extension} sob uma força de {force}."}
  extension:
    de: "{thing} hat die Federkonstante {stiffness}. An ihr wird mit {force} gezogen."
    en: "{thing} has a spring constant of {stiffness}. It is pulled with a force of {force}."
    pt: "{thing} tem constante elástica de {stiffness}. Ela é puxada com {force}."
series: {de: Eine Feder wird mit verschiedenen Kräften gedehnt., en: A spring is stretched by different forces., pt: Uma mola é esticada por forças diferentes.}
loaded:
  de: "Eine Feder ist ohne Last {rest} lang, mit {load} belastet {long}. Nun wird sie stattdessen mit {other} belastet. Es gilt das Hookesche Gesetz."
  en: "A spring is {rest} long with no load and {long} long with a load of {load}. The load is changed to {other}. Hooke's law holds."
  pt: "Uma mola mede {rest} sem carga e {long} com uma carga de {load}. A carga é trocada por outra de {other}. Vale a lei de Hooke."
mistakes:
  whole: {de: "Zur Kraft ist die Verlängerung proportional, nicht die Länge.", en: "The extension is proportional to the force, not the length.", pt: "A deformação é proporcional à força, e não o comprimento."}
  only_stretch: {de: Die Länge ohne Last wird nicht addiert., en: The unloaded length is not added., pt: O comprimento sem carga não é somado.}
