title: {de: Quadratische Funktionen in Anwendungen, en: Quadratic models, pt: Problemas com função quadrática}
subject: math
concepts: [quadratic_functions]
grades: [9, 12]
codes: [BY-GYM-M9-2.2-3, HSF-IF.A.2, HSF-IF.B.4, HSF-IF.C.8a, EM13MAT302, EM13MAT503]
---
flight:
  de: "Eine Wasserrakete startet von einem Turm. {rule} gibt ihre Höhe in {unit} nach $x$ Sekunden an."
  en: "A water rocket is launched from a tower. Its height in {unit} after $x$ seconds is {rule}."
  pt: "Um foguete de água é lançado de uma torre. Sua altura, em {unit}, após $x$ segundos é {rule}."
height: {de: "{text} Wie hoch ist sie nach {time} Sekunden?", en: "{text} How high is it after {time} seconds?", pt: "{text} A que altura ele está após {time} segundos?"}
highest: {de: Berechne die größte Höhe der Rakete., en: Find the greatest height of the rocket., pt: Calcule a altura máxima do foguete.}
at_vertex: {de: "x-Koordinate des Scheitels:", en: "x-coordinate of the vertex:", pt: "Abscissa do vértice:"}
lands: {de: "Nach wie vielen Sekunden trifft sie auf den Boden?", en: "After how many seconds does it hit the ground?", pt: "Após quantos segundos ele atinge o solo?"}
positive: {de: "Nur die positive Lösung passt:", en: "Only the positive solution makes sense:", pt: "Só a solução positiva serve:"}
pen:
  text:
    de: "An einer langen Mauer wird mit {fence} Zaun ein rechteckiges Gehege abgesteckt. An der Mauer ist kein Zaun nötig. Wie groß kann die Fläche höchstens werden?"
    en: "A rectangular pen is built against a long wall with {fence} of fencing. The wall needs no fence. What is the greatest possible area?"
    pt: "Um cercado retangular será feito junto a um muro comprido, com {fence} de tela. O lado do muro não leva tela. Qual é a maior área possível?"
  side: {de: "Mit der Breite $x$ senkrecht zur Mauer:", en: "With the width $x$ at right angles to the wall:", pt: "Com a largura $x$, perpendicular ao muro:"}
  answer: {de: "Die größte Fläche ist {answer}.", en: "The greatest area is {answer}.", pt: "A maior área é {answer}."}
tickets:
  text:
    de: "Bei {price} Eintritt kommen {guests} Gäste in ein Kino. Mit jeder Erhöhung um {one} kommen {lost} Gäste weniger. Bei welchem Preis sind die Einnahmen am größten?"
    en: "At {price} a ticket, {guests} people come to a show. With each increase of {one}, {lost} fewer people come. Which price brings in the most money?"
    pt: "Com o ingresso a {price}, um teatro recebe {guests} pessoas. A cada aumento de {one}, vêm {lost} pessoas a menos. Qual preço dá a maior receita?"
  rise: {de: "Einnahmen nach $x$ Erhöhungen:", en: "Income after $x$ increases:", pt: "Receita após $x$ aumentos:"}
  answer: {de: "Der beste Preis ist {answer}.", en: "The best price is {answer}.", pt: "O melhor preço é {answer}."}
arch:
  de: "Ein Torbogen wird durch {rule} beschrieben (Längen in {unit}). Der Boden liegt auf der x-Achse."
  en: "An archway follows the curve {rule}, with lengths in {unit}. The ground is the x-axis."
  pt: "Um arco tem a forma da curva {rule}, com medidas em {unit}. O chão é o eixo x."
load: {de: "Ein {wide} breiter und {tall} hoher Container passt mittig hindurch.", en: "A crate {wide} wide and {tall} high fits through the middle.", pt: "Um contêiner de {wide} de largura e {tall} de altura passa pelo meio do arco."}
mistakes:
  four_sides: {de: Der Zaun wird auf alle vier Seiten verteilt., en: The fence is shared among all four sides., pt: A tela é repartida pelos quatro lados.}
  rise_alone: {de: Nur die Erhöhung wird angegeben., en: Only the increase is given., pt: Indica-se apenas o aumento.}
