title: {de: Maßstab, en: Scale drawings, pt: Escala}
subject: math
concepts: [scale_drawings]
grades: [3, 10]
codes: [7.G.A.1, BY-GS-M34-2.1-2, BY-GYM-M5-4.1-5, ENG-Y6-RP-3, ENG-KS3-R-2, EF05MA12, EF09MA08]
---
stands_for: {de: "„{one} für {each}“", en: "{one} to {each}", pt: "{one} para {each}"}
real:
  ask: {de: "Wie viele Meter sind es in Wirklichkeit?", en: "Find the real length in metres.", en-US: "Find the actual length in feet.", pt: "Calcule o comprimento real em metros."}
  text: {de: "Maßstab {scale}, Länge im Plan: {size}", en: "Scale: {scale}. Length on the plan: {size}", pt: "Escala de {scale}. Comprimento na planta: {size}"}
paper:
  ask: {de: Berechne die Länge im Plan., en: Find the length on the plan., pt: Calcule o comprimento na planta.}
  text: {de: "Maßstab {scale}, in Wirklichkeit {size}. Im Plan:", en: "Scale: {scale}. Real length: {size}. On the plan:", pt: "Escala de {scale}. Comprimento real: {size}. Na planta:"}
hike:
  text: {de: "Eine Karte hat den Maßstab {scale}. Zwei Dörfer liegen darauf {size} auseinander.", en: "A map has a scale of {scale}. The distance between two villages on it is {size}.", pt: "Um mapa tem escala de {scale}. Nele, a distância entre dois povoados é {size}."}
  ask: {de: "Wie viele Kilometer sind das in Wirklichkeit?", en: "What is the real distance in kilometres?", en-US: "What is the actual distance in miles?", pt: "Qual é a distância real em quilômetros?"}
  answer: {de: "In Wirklichkeit sind es {answer}.", en: "The real distance is {answer}.", pt: "A distância real é {answer}."}
model:
  text: {de: "Eine Brücke ist {real} lang. Auf einem Plan misst sie {size}.", en: "A bridge is {real} long. On a plan it measures {size}.", pt: "Uma ponte tem {real} de comprimento. Em uma planta, ela mede {size}."}
  ask: {de: "Welchen Maßstab hat der Plan?", en: "Write the scale as a ratio that starts with 1.", pt: "Qual é a escala da planta?"}
  answer: {de: "Der Maßstab ist {answer}.", en: "The scale is {answer}.", pt: "A escala é {answer}."}
fence:
  text: {de: "Ein Plan hat den Maßstab {scale}. Darauf misst eine rechteckige Weide {a} mal {b}. Die Weide wird ringsum eingezäunt.", en: "A plan has a scale of {scale}. On it, a rectangular field measures {a} by {b}. The field has a fence all the way around.", pt: "Uma planta tem escala de {scale}. Nela, um terreno retangular mede {a} por {b}. O terreno é todo cercado."}
  ask: {de: "Wie viele Meter Zaun führen um die Weide?", en: "How many metres of fence go around the real field?", en-US: "How many feet of fence go around the actual field?", pt: "Quantos metros de cerca contornam o terreno real?"}
  answer: {de: "Der Zaun ist {answer} lang.", en: "The fence is {answer} long.", pt: "A cerca tem {answer}."}
area:
  text: {de: "Ein Plan hat den Maßstab {scale}. Darauf misst ein rechteckiger Hof {a} mal {b}.", en: "A plan has a scale of {scale}. On it, a rectangular courtyard measures {a} by {b}.", pt: "Uma planta tem escala de {scale}. Nela, um pátio retangular mede {a} por {b}."}
  ask: {de: "Wie viele Quadratmeter hat der Hof in Wirklichkeit?", en: "What is its real area in square metres?", en-US: "What is its actual area in square feet?", pt: "Qual é a área real em metros quadrados?"}
  answer: {de: "Der Hof ist in Wirklichkeit {answer} groß.", en: "The real area is {answer}.", pt: "A área real é {answer}."}
mistakes:
  unscaled: {de: Der Maßstab wird nicht beachtet., en: The scale is ignored., pt: A escala é ignorada.}
  scaled_once: {de: Der Maßstab wird auf die Fläche nur einmal angewandt., en: The scale is applied to the area only once., pt: A escala é aplicada à área só uma vez.}
