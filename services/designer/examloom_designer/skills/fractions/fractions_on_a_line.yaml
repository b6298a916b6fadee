title: {de: Brüche am Zahlenstrahl, en: Fractions on the number line, pt: Frações na reta numérica}
subject: math
concepts: [fraction_basics, number_line]
grades: [2, 6]
codes: [3.NF.A.2a, 3.NF.A.2b, 3.NF.A.3c, EF04MA09, EF05MA03, ENG-Y3-FR-3, BY-GYM-M6-1.1-4]
---
which_point: {de: "Welcher Bruch liegt bei A?", en: "Which fraction is at point A?", pt: "Que fração está no ponto A?"}
point_is: {de: "Bei A liegt der Bruch {claimed}.", en: "The fraction at point A is {claimed}.", pt: "A fração no ponto A é {claimed}."}
steps_to:
  de: "Von 0 bis A {above:ist es|sind es} {above} {above:Schritt|Schritte}."
  en: "A is {above} {above:step|steps} from 0."
  pt: "A está a {above} {above:passo|passos} do 0."
frog:
  text:
    de: "Ein Frosch sitzt auf dem Zahlenstrahl bei {start}. Jeder Sprung ist {step} lang. Wie viele Sprünge braucht er bis zur {goal}?"
    en: "A frog sits at {start} on a number line. Each hop is {step} long. How many hops does it need to reach {goal}?"
    pt: "Um sapo está no ponto {start} da reta numérica. Cada salto mede {step}. De quantos saltos ele precisa para chegar ao {goal}?"
  answer: {de: "Er braucht {answer} {answer:Sprung|Sprünge}.", en: "It needs {answer} {answer:hop|hops}.", pt: "Ele precisa de {answer} {answer:salto|saltos}."}
mistakes:
  ticks_counted: {de: Die Striche werden gezählt statt der Abschnitte., en: The marks are counted instead of the spaces., pt: Contam-se os traços em vez dos intervalos.}
  from_the_end: {de: Es wird von rechts gezählt., en: The steps are counted from the right., pt: Conta-se a partir da direita.}
  line_as_whole: {de: Der ganze Strahl wird als ein Ganzes gelesen., en: The full line is taken for one whole., pt: A reta toda é tomada como um inteiro.}
