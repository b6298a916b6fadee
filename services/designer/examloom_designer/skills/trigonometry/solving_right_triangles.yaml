title: {de: Rechtwinklige Dreiecke berechnen, en: Solving right triangles, en-GB: Trigonometry in right-angled triangles, pt: Trigonometria no triângulo retângulo}
subject: math
concepts: [right_triangle_trigonometry]
grades: [8, 12]
codes: [BY-GYM-M9-7.1-2, BY-GYM-M9-7.1-4, HSG-SRT.C.8, ENG-KS3-G-14, EM13MAT308]
---
tree:
  text:
    de: "Ein Punkt auf ebenem Boden ist {known} von einem Baum entfernt. Von dort erscheint die Baumspitze unter dem Höhenwinkel {angle}. Wie hoch ist der Baum?"
    en: "From a point on level ground {known} from a tree, the angle of elevation of its top is {angle}. How tall is the tree?"
    pt: "De um ponto no chão plano, a {known} de uma árvore, vê-se o topo sob um ângulo de {angle}. Qual é a altura da árvore?"
  answer: {de: "Der Baum ist etwa {answer} hoch.", en: "The tree is about {answer} tall.", pt: "A árvore tem cerca de {answer}."}
kite:
  text:
    de: "Die straffe Schnur eines Drachens ist {known} lang und am Boden befestigt. Sie bildet mit dem Boden einen Winkel von {angle}. Wie hoch fliegt der Drachen?"
    en: "A kite’s taut string is {known} long and pegged to the ground. It makes an angle of {angle} with the ground. How high is the kite?"
    pt: "A linha esticada de uma pipa tem {known} e está presa ao chão, com o qual forma um ângulo de {angle}. A que altura está a pipa?"
  answer: {de: "Der Drachen fliegt etwa {answer} hoch.", en: "The kite is about {answer} high.", pt: "A pipa está a cerca de {answer} de altura."}
ladder:
  text:
    de: "Eine {known} lange Leiter lehnt an einer Wand. Sie bildet mit dem Boden einen Winkel von {angle}. Wie weit steht ihr Fuß von der Wand entfernt?"
    en: "A ladder {known} long leans against a wall. It makes an angle of {angle} with the ground. How far is its foot from the wall?"
    pt: "Uma escada de {known}, apoiada em uma parede, forma um ângulo de {angle} com o chão. A que distância da parede está o seu pé?"
  answer: {de: "Der Abstand beträgt etwa {answer}.", en: "The foot is about {answer} from the wall.", pt: "O pé está a cerca de {answer} da parede."}
sun:
  text:
    de: "Ein {tall} hoher Mast wirft auf ebenem Boden einen {long} langen Schatten. Unter wie viel Grad treffen die Sonnenstrahlen auf den Boden?"
    en: "A pole {tall} tall casts a shadow {long} long on level ground. What is the sun’s angle of elevation, in degrees?"
    pt: "Um poste de {tall} projeta no chão plano uma sombra de {long}. Quantos graus mede o ângulo entre os raios de sol e o chão?"
  answer: {de: "Der Winkel beträgt etwa {answer}.", en: "The angle is about {answer}.", pt: "O ângulo mede cerca de {answer}."}
mast:
  text:
    de: "An der Dachkante eines Hauses steht ein Sendemast. Von einem {away} entfernten Punkt am Boden sieht man seinen Fuß unter dem Höhenwinkel {low}, seine Spitze unter {high}. Wie lang ist der Mast?"
    en: "A radio mast stands at the edge of a flat roof. From the ground, {away} from the building, the angles of elevation of its foot and top are {low} and {high}. How tall is the mast itself?"
    pt: "Há uma antena na beirada do telhado de um prédio. Do chão, a {away} do prédio, veem-se a base da antena sob {low} e o topo sob {high}. Quanto mede a antena?"
  roof: {de: "Höhe des Hauses:", en: "Height of the building:", pt: "Altura do prédio:"}
  top: {de: "Höhe der Spitze:", en: "Height of the top:", pt: "Altura do topo:"}
  answer: {de: "Der Mast ist etwa {answer} lang.", en: "The mast is about {answer} tall.", pt: "A antena mede cerca de {answer}."}
gable: {de: Die Figur zeigt den Giebel eines Hauses. Berechne seinen Flächeninhalt., en: The figure shows the gable of a shed. Find its area., pt: A figura mostra a frente de um telhado. Calcule a sua área.}
mistakes:
  angles_subtracted: {de: Es werden die Winkel statt der Höhen subtrahiert., en: The angles are subtracted instead of the heights., pt: Subtraem-se os ângulos em vez das alturas.}
