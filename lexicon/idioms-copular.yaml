# Idioms with the verb "be".
format: 1
entries:
  - expression: be a piece of cake
    type: semi-fixed
    class: copular
    meaning: be very easy
    examples: [The exam was a piece of cake.]

  - expression: be in hot water
    type: semi-fixed
    class: copular
    meaning: be in trouble
    examples: [The minister is in hot water.]

  - expression: be over the moon
    type: semi-fixed
    class: copular
    meaning: be delighted
    examples: [The parents were over the moon.]

  - expression: be under the weather
    type: semi-fixed
    class: copular
    meaning: feel slightly ill
    examples: [I am under the weather today.]

  - expression: be wet behind the ears
    type: semi-fixed
    class: copular
    meaning: lack experience
    examples: [The new clerk is wet behind the ears.]
