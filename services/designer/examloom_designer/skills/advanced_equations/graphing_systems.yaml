title:
  de: Gleichungssysteme grafisch lösen
  en: Systems of equations and graphs
  en-GB: Simultaneous equations and graphs
  pt: Sistemas de equações no plano cartesiano
subject: math
concepts: [linear_systems]
grades: [8, 11]
codes: [8.EE.C.8a, HSA-REI.C.6, BY-GYM-M8-6-2, EF08MA07, EF08MA08, ENG-KS3-A-12]
---
read_off:
  de: Die Geraden $g$ und $h$ stellen ein Gleichungssystem dar. Welches Zahlenpaar $(x, y)$ ist seine Lösung?
  en: The lines $g$ and $h$ are the graphs of two equations. Which pair $(x, y)$ solves both?
  pt: As retas $g$ e $h$ representam um sistema de equações. Qual par $(x, y)$ é a solução?
crossing:
  de: "Die Geraden schneiden sich im Punkt {answer}."
  en: "The lines cross at {answer}."
  pt: "As retas se cruzam no ponto {answer}."
given:
  de: "Ein Gleichungssystem besteht aus {first} und {second}."
  en: "The equations {first} and {second} must both hold."
  pt: "Um sistema é formado por {first} e {second}."
draw:
  de: Zeichne die beiden Geraden.
  en: Draw the two lines.
  pt: Trace as duas retas.
line_through:
  de: "Zeichne {equation} mit Achsenabschnitt und Steigungsdreieck."
  en: "Draw {equation} from its intercept and slope."
  en-GB: "Draw {equation} from its intercept and gradient."
  pt: "Marque dois pontos de {equation} e trace a reta."
line_drawn:
  de: "{equation} richtig gezeichnet"
  en: "{equation} is drawn correctly"
  pt: "{equation} traçada corretamente"
read_and_check:
  de: Lies die Lösung ab und mache die Probe in beiden Gleichungen.
  en: Read off the solution and check it in both equations.
  pt: Leia a solução no gráfico e verifique-a nas duas equações.
calculated:
  de: "Berechne den Schnittpunkt der Geraden {first} und {second}."
  en: "Calculate the point where the lines {first} and {second} cross."
  pt: "Calcule o ponto de interseção das retas {first} e {second}."
where:
  de: "In welchem Punkt schneiden sich die Geraden {first} und {second}?"
  en: "Where do the lines {first} and {second} cross?"
  pt: "Em que ponto as retas {first} e {second} se cruzam?"
cross_at:
  de: "Die Geraden {first} und {second} schneiden sich im Punkt {claimed}."
  en: "The lines {first} and {second} cross at {claimed}."
  pt: "As retas {first} e {second} se cruzam no ponto {claimed}."
