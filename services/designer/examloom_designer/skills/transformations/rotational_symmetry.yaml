title: {de: Punkt- und Drehsymmetrie, en: Rotational symmetry, pt: Simetria de rotação}
subject: math
concepts: [rotational_symmetry]
grades: [5, 12]
codes: [HSG-CO.A.3, EF07MA21, BY-GYM-M7-2.1-1, BY-GYM-M7-2.1-3, ENG-KS3-G-5]
---
which: {de: "Welche Figuren sind punktsymmetrisch?", en: "Which shapes look the same after a half turn?", pt: "Quais figuras ficam iguais após meia-volta?"}
half_turn:
  de: Zu jeder Ecke muss es eine Ecke geben, die ihr am Zentrum genau gegenüberliegt.
  en: Each vertex needs a partner directly opposite it, equally far from the middle.
  pt: Cada vértice precisa ter outro, oposto a ele e à mesma distância do centro.
smallest:
  de: Bei welchem kleinsten Drehwinkel kommt die Figur mit sich selbst zur Deckung?
  en: What is the smallest angle of rotation that maps the shape onto itself?
  pt: Qual é o menor ângulo de rotação que faz a figura coincidir com ela mesma?
order: {de: "Bei einer vollen Drehung passt sie {count}-mal:", en: "It fits onto itself {count} times in a full turn:", pt: "Em uma volta, ela coincide {count} vezes:"}
complete:
  ask:
    de: Ergänze die Figur so, dass sie punktsymmetrisch zum Zentrum $Z$ ist.
    en: Complete the shape so that a half turn about $Z$ maps it onto itself.
    pt: Complete a figura para que meia-volta em torno de $Z$ a deixe igual.
  1: {de: Von jeder Ecke eine Linie durch $Z$ ziehen., en: Draw a line from each vertex through $Z$., pt: Trace uma reta de cada vértice passando por $Z$.}
  2: {de: Den Abstand zu $Z$ auf der anderen Seite abtragen., en: Mark the same distance from $Z$ on the other side., pt: Marque a mesma distância de $Z$ do outro lado.}
  3: {de: Die neuen Ecken der Reihe nach verbinden., en: Join the new vertices in order., pt: Ligue os novos vértices na ordem.}
claim_symmetric:
  de: Diese Figur ist punktsymmetrisch. Nach einer halben Drehung um ihre Mitte sieht sie genauso aus wie vorher.
  en: This shape has rotational symmetry. After a half turn about its middle, it looks exactly as it did before.
  pt: Esta figura tem simetria de rotação. Depois de meia-volta em torno do centro, ela fica exatamente como antes.
turned: {de: "Das gilt hier {holds:für alle|nicht für alle} Ecken.", en: "Here that is {holds:true|not true} of every vertex.", pt: "Aqui isso {holds:vale|não vale} para todos os vértices."}
mistakes:
  upside_down: {de: Nach einer halben Drehung steht die Figur auf dem Kopf., en: After a half turn this shape is upside down., pt: "Após meia-volta, a figura fica de cabeça para baixo."}
  half_only: {de: Geteilt wird 180° statt 360°., en: 180° is divided instead of 360°., pt: Divide-se 180° em vez de 360°.}
  interior: {de: Der Drehwinkel wird mit seinem Nebenwinkel verwechselt., en: This is 180° minus the angle of rotation., pt: Indica-se o suplemento do ângulo de rotação.}
  not_smallest: {de: Schon eine kleinere Drehung genügt., en: A smaller turn is enough., pt: Uma rotação menor já basta.}
