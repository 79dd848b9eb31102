- citation: "IAS 19 §66-69"
  topic:
    fr: "Méthode des unités de crédit projetées"
    en: "The projected unit credit method"
- citation: "IAS 19 §68"
  topic:
    fr: "Unités de crédit projetées : l’exemple chiffré de la norme"
    en: "Projected unit credit: the standard’s worked example"
- citation: "IAS 19 §70-74"
  topic:
    fr: "Rattachement des droits aux périodes de service"
    en: "Attributing benefit to periods of service"
- citation: "IAS 19 §72"
  topic:
    fr: "Services rendus avant l’acquisition définitive des droits"
    en: "Service before the benefit vests"
- citation: "IFRIC agenda decision on IAS 19, 2021"
  topic:
    fr: "Rattachement des droits aux dernières années de service avant la retraite"
    en: "Attribution to the last years of service before retirement"
- citation: "IAS 19 §75-76"
  topic:
    fr: "Hypothèses démographiques et financières, objectives et mutuellement compatibles"
    en: "Unbiased and consistent assumptions, demographic and financial"
- citation: "IAS 19 §83"
  topic:
    fr: "Taux d’actualisation"
    en: "The discount rate"
- citation: "IAS 19 §99-103"
  topic:
    fr: "Coût des services passés"
    en: "Past service cost"
- citation: "IAS 19 §120"
  topic:
    fr: "Composantes du coût des prestations définies"
    en: "Components of the defined benefit cost"
- citation: "IAS 19 §123"
  topic:
    fr: "Coût financier"
    en: "Interest"
- citation: "IAS 19 §128"
  topic:
    fr: "Écarts actuariels"
    en: "Actuarial gains and losses"
- citation: "IAS 19 §140-141"
  topic:
    fr: "Rapprochement de l’engagement d’ouverture et de clôture"
    en: "Reconciling the opening and closing obligation"
- citation: "IAS 19 §144"
  topic:
    fr: "Hypothèses à publier en annexe"
    en: "Disclosing assumptions"
- citation: "IAS 19 §145"
  topic:
    fr: "Analyse de sensibilité"
    en: "Sensitivity analysis"
- citation: "IAS 19 §147"
  topic:
    fr: "Duration et échéancier des prestations"
    en: "Duration and maturity profile"
- citation: "Code CIMA art. 338"
  topic:
    fr: "Tables CIMA H et CIMA F (le texte ne traite pas de l’évaluation des IFC)"
    en: "The CIMA H and CIMA F tables (the text does not deal with valuing end-of-service benefits)"
- citation: "AUDCIF (SYSCOHADA) art. 48"
  topic:
    fr: "Provision pour engagements de retraite"
    en: "Providing for retirement obligations"
- citation: "SYSCOHADA, guide d'application, applications 81-83"
  topic:
    fr: "Engagements de retraite : exemples chiffrés"
    en: "Retirement obligations: worked examples"
- citation: "ANC recommandation 2013-02, modifiée le 5 novembre 2021"
  topic:
    fr: "Comptes français : choix de la méthode de rattachement des droits"
    en: "French accounts: the choice of attribution"
- citation: "ISAP 1 §2.5"
  topic:
    fr: "Qualité des données"
    en: "Data quality"
- citation: "ISAP 1 §2.10"
  topic:
    fr: "Gouvernance des modèles"
    en: "Model governance"
- citation: "ASOP 23"
  topic:
    fr: "Qualité des données"
    en: "Data quality"
- citation: "ASOP 56 §3.6"
  topic:
    fr: "Tests d’un modèle et validation de ses résultats"
    en: "Model testing and output validation"
- citation: "ISA 230"
  topic:
    fr: "Documentation d’audit"
    en: "Audit documentation"
- citation: "ISA 500"
  topic:
    fr: "Éléments probants : travaux d’un expert désigné par la direction"
    en: "Audit evidence: the work of management’s expert"
- citation: "ISA 540"
  topic:
    fr: "Audit des estimations comptables"
    en: "Auditing accounting estimates"
