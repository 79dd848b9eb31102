ci-interprofessionnelle:
  title:
    fr: "Côte d’Ivoire, régime interprofessionnel"
    en: "Côte d’Ivoire, all-industry scheme"
  source:
    fr: "Décret 96-201, art. 1, 3 et 4 ; le décret 2017-210 reprend les mêmes taux."
    en: "Decree 96-201, art. 1, 3 and 4; decree 2017-210 keeps the same rates."
  checked:
    fr: "Barème rapproché du texte de 1996 ; celui de 2017 n’est connu que par des sources secondaires. À confirmer sur la convention en vigueur dans l’entreprise."
    en: "Scale checked against the 1996 text; the 2017 text is known from secondary sources only. Confirm it against the agreement in force in the company."
  leftOut:
    fr: "Le plafond de 25 fois le salaire minimum annuel que fixerait l’article 40 de la convention interprofessionnelle de 1977 (sources secondaires), et l’indemnité probablement due en cas de décès (sans source)."
    en: "The cap of 25 times the annual minimum wage that article 40 of the 1977 all-industry agreement reportedly sets (secondary sources), and the benefit that is probably due on death (unsourced)."
cm-commerce-2024:
  title:
    fr: "Cameroun, commerce (2024)"
    en: "Cameroon, trade (2024)"
  source:
    fr: "Convention collective du commerce, art. 46."
    en: "Collective agreement for trade, art. 46."
  checked:
    fr: "Barème relevé dans des sources secondaires ; l’une d’elles donne 75 % au lieu de 70 % pour la quatrième tranche. À confirmer sur la convention en vigueur dans l’entreprise."
    en: "Scale taken from secondary sources; one of them gives 75% instead of 70% for the fourth band. Confirm it against the agreement in force in the company."
  leftOut:
    fr: "Toute prestation autre que l’indemnité de départ à la retraite, et tout avantage propre à l’entreprise."
    en: "Any benefit other than that on retirement, and any better terms of the company’s own."
bf-interprofessionnelle:
  title:
    fr: "Burkina Faso, régime interprofessionnel"
    en: "Burkina Faso, all-industry scheme"
  source:
    fr: "Barème interprofessionnel du Burkina Faso."
    en: "Burkina Faso’s all-industry scale."
  checked:
    fr: "Barème relevé dans un guide syndical de 2017, sans accès au texte. À confirmer sur la convention en vigueur dans l’entreprise."
    en: "Scale taken from a 2017 trade union guide, without sight of the text. Confirm it against the agreement in force in the company."
  leftOut:
    fr: "Toute prestation autre que l’indemnité de départ à la retraite, et tout avantage propre à l’entreprise."
    en: "Any benefit other than that on retirement, and any better terms of the company’s own."
ml-code-du-travail:
  title:
    fr: "Mali, Code du travail"
    en: "Mali, Labour Code"
  source:
    fr: "Code du travail, art. L.53 à L.55. L’indemnité est aussi due en cas de démission, à partir de dix ans d’ancienneté."
    en: "Labour Code, art. L.53 to L.55. The benefit is also due on withdrawal, from ten years of service."
  checked:
    fr: "Barème relevé dans des sources secondaires, sans accès au texte. À confirmer sur la convention en vigueur dans l’entreprise."
    en: "Scale taken from secondary sources, without sight of the text. Confirm it against the agreement in force in the company."
  leftOut:
    fr: "Le décès en activité, qui ouvrirait droit à l’indemnité de licenciement dès un an d’ancienneté (article de presse)."
    en: "Death in service, which is said to pay the dismissal indemnity from one year of service (a press article)."
cg-commerce:
  title:
    fr: "Congo, commerce"
    en: "Congo, trade"
  source:
    fr: "Convention collective du commerce, art. 23."
    en: "Collective agreement for trade, art. 23."
  checked:
    fr: "Barème relevé dans deux sources secondaires, sans accès au texte. À confirmer sur la convention en vigueur dans l’entreprise."
    en: "Scale taken from two secondary sources, without sight of the text. Confirm it against the agreement in force in the company."
  leftOut:
    fr: "Toute prestation autre que l’indemnité de départ à la retraite, et tout avantage propre à l’entreprise."
    en: "Any benefit other than that on retirement, and any better terms of the company’s own."
fr-depart-volontaire:
  title:
    fr: "France, départ volontaire à la retraite (minimum légal)"
    en: "France, voluntary retirement (legal minimum)"
  source:
    fr: "Code du travail, art. D1237-1."
    en: "Labour Code, art. D1237-1."
  checked:
    fr: "Barème rapproché du texte réglementaire. À confirmer sur la convention en vigueur dans l’entreprise."
    en: "Scale checked against the legal text. Confirm it against the agreement in force in the company."
  leftOut:
    fr: "Toute prestation autre que l’indemnité de départ à la retraite, et tout avantage propre à l’entreprise."
    en: "Any benefit other than that on retirement, and any better terms of the company’s own."
fr-mise-a-la-retraite:
  title:
    fr: "France, mise à la retraite (minimum légal)"
    en: "France, retirement at the employer’s request (legal minimum)"
  source:
    fr: "Code du travail, art. R1234-2."
    en: "Labour Code, art. R1234-2."
  checked:
    fr: "Barème relevé dans plusieurs sources secondaires, sans accès au texte. À confirmer sur la convention en vigueur dans l’entreprise."
    en: "Scale taken from several secondary sources, without sight of the text. Confirm it against the agreement in force in the company."
  leftOut:
    fr: "Toute prestation autre que l’indemnité de départ à la retraite, et tout avantage propre à l’entreprise."
    en: "Any benefit other than that on retirement, and any better terms of the company’s own."
fr-syntec:
  title:
    fr: "France, bureaux d’études (Syntec)"
    en: "France, engineering and consulting firms (Syntec)"
  source:
    fr: "Convention collective IDCC 1486, art. 4.8."
    en: "Collective agreement IDCC 1486, art. 4.8."
  checked:
    fr: "Barème relevé dans des sources secondaires, sans accès au texte. À confirmer sur la convention en vigueur dans l’entreprise."
    en: "Scale taken from secondary sources, without sight of the text. Confirm it against the agreement in force in the company."
  leftOut:
    fr: "La mise à la retraite par l’employeur. Ce barème est celui du départ volontaire ; l’autre verse au moins l’indemnité de licenciement, soit 9,17 mois à 30 ans d’ancienneté contre 6 ici (sources secondaires)."
    en: "Retirement at the employer’s request. This is the scale for voluntary departure; the other pays at least the dismissal indemnity, which is 9.17 months at 30 years against 6 here (secondary sources)."
fr-metallurgie:
  title:
    fr: "France, métallurgie"
    en: "France, metal industries"
  source:
    fr: "Convention collective IDCC 3248, art. 77 et 78."
    en: "Collective agreement IDCC 3248, art. 77 and 78."
  checked:
    fr: "Barème rapproché de l’ancienne convention des cadres ; le texte de 2022 n’est connu que par des sources secondaires. À confirmer sur la convention en vigueur dans l’entreprise."
    en: "Scale checked against the former agreement for managers; the 2022 text is known from secondary sources only. Confirm it against the agreement in force in the company."
  leftOut:
    fr: "La mise à la retraite par l’employeur. Ce barème est celui du départ volontaire ; l’autre verse au moins l’indemnité de licenciement, soit 9,17 mois à 30 ans d’ancienneté contre 4 ici (sources secondaires)."
    en: "Retirement at the employer’s request. This is the scale for voluntary departure; the other pays at least the dismissal indemnity, which is 9.17 months at 30 years against 4 here (secondary sources)."
