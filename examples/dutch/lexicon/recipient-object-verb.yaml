format: 1
entries:
  - expression: iemand een loer draaien
    class: recipient-object-verb
    meaning: play a mean trick on someone

  - expression: iemand de les lezen
    class: recipient-object-verb
    meaning: lecture someone

  - expression: iemand de oren wassen
    class: recipient-object-verb
    components: iemand de oor[het][pl] wassen
    meaning: scold someone

  - expression: iemand de mond snoeren
    class: recipient-object-verb
    meaning: silence someone

  - expression: iemand een poets bakken
    class: recipient-object-verb
    meaning: play a prank on someone

  - expression: iemand de deur wijzen
    class: recipient-object-verb
    meaning: send someone away

  - expression: iemand de bons geven
    class: recipient-object-verb
    meaning: break up with someone

  - expression: iemand een hak zetten
    class: recipient-object-verb
    meaning: thwart someone

  - expression: iemand de mantel uit vegen
    class: recipient-object-verb
    meaning: give someone a dressing-down
