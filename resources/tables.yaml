cima-h:
  title:
    fr: "CIMA H"
    en: "CIMA H"
  source:
    fr: "Code CIMA, art. 338, règlement 0006/CIMA/PCMA/PCE/2012. Le texte destine cette table aux assurances en cas de décès, et non à un sexe. Pour les IFC, l’usage retient CIMA F pour tous, ou une table par sexe."
    en: "CIMA Code, art. 338, regulation 0006/CIMA/PCMA/PCE/2012. The text assigns this table to death cover, not to a sex. For end-of-service benefits, practice is CIMA F for all, or one table for each sex."
  checked:
    fr: "Deux copies de praticiens concordent à tous les âges. La table n’a pas été rapprochée de l’annexe officielle."
    en: "Two practitioners’ copies agree at every age. The table has not been compared with the official annex."
cima-f:
  title:
    fr: "CIMA F"
    en: "CIMA F"
  source:
    fr: "Code CIMA, art. 338, règlement 0006/CIMA/PCMA/PCE/2012. Le texte destine cette table aux assurances en cas de vie, et non à un sexe. Pour les IFC, l’usage retient CIMA F pour tous, ou une table par sexe."
    en: "CIMA Code, art. 338, regulation 0006/CIMA/PCMA/PCE/2012. The text assigns this table to survival cover, not to a sex. For end-of-service benefits, practice is CIMA F for all, or one table for each sex."
  checked:
    fr: "Deux copies de praticiens concordent à tous les âges. La table n’a pas été rapprochée de l’annexe officielle."
    en: "Two practitioners’ copies agree at every age. The table has not been compared with the official annex."
th-00-02:
  title:
    fr: "TH 00-02 (France, hommes)"
    en: "TH 00-02 (France, men)"
  source:
    fr: "France, arrêté du 20 décembre 2005. Les décalages d’âge réglementaires ne sont pas appliqués."
    en: "France, order of 20 December 2005. The regulatory age shifts are not applied."
  checked:
    fr: "Identique à une transcription indépendante de la publication officielle."
    en: "Identical to an independent transcription of the official print."
tf-00-02:
  title:
    fr: "TF 00-02 (France, femmes)"
    en: "TF 00-02 (France, women)"
  source:
    fr: "France, arrêté du 20 décembre 2005. Les décalages d’âge réglementaires ne sont pas appliqués."
    en: "France, order of 20 December 2005. The regulatory age shifts are not applied."
  checked:
    fr: "Identique à une transcription indépendante de la publication officielle. Aux âges de 11, 23 et 62 ans, où le Code des assurances comporte une coquille, la table suit le Bulletin officiel."
    en: "Identical to an independent transcription of the official print. At ages 11, 23 and 62, which the Code des assurances misprints, the table follows the Bulletin officiel."
td-88-90:
  title:
    fr: "TD 88-90 (France)"
    en: "TD 88-90 (France)"
  source:
    fr: "France, arrêté du 27 avril 1993."
    en: "France, order of 27 April 1993."
  checked:
    fr: "Identique à une transcription indépendante de la publication officielle."
    en: "Identical to an independent transcription of the official print."
tv-88-90:
  title:
    fr: "TV 88-90 (France)"
    en: "TV 88-90 (France)"
  source:
    fr: "France, arrêté du 27 avril 1993."
    en: "France, order of 27 April 1993."
  checked:
    fr: "Identique à une transcription indépendante de la publication officielle."
    en: "Identical to an independent transcription of the official print."
