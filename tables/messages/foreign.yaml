# Words that are not in our own code: those of Pydantic, PyYAML, JSON, SQLite, the system and the tables.
sentences:
  - en: 'Input should be greater than or equal to {limit}:'
    da: Tallet skal være mindst {limit}, men er
    sv: Talet måste vara minst {limit}, men är
  - en: 'Input should be less than or equal to {limit}:'
    da: Tallet må højst være {limit}, men er
    sv: Talet får vara högst {limit}, men är
  - en: 'Input should be greater than {limit}:'
    da: Tallet skal være større end {limit}, men er
    sv: Talet måste vara större än {limit}, men är
  - en: 'Input should be less than {limit}:'
    da: Tallet skal være mindre end {limit}, men er
    sv: Talet måste vara mindre än {limit}, men är
  - en: 'Input should be a finite number:'
    da: Her skal der stå et endeligt tal, ikke
    sv: Här ska det stå ett ändligt tal, inte
  - en: 'Input should be a valid {type:collection}:'
    da: Her skal der stå {type}, ikke
    sv: Här ska det stå {type}, inte
  - en: 'Input should be a valid integer, got a number with a fractional part:'
    da: Her skal der stå et helt tal, ikke
    sv: Här ska det stå ett heltal, inte
  - en: 'Unable to parse input string as an integer, exceeded maximum size:'
    da: 'Tallet er for stort:'
    sv: 'Talet är för stort:'
  - en: 'Tuple should have at most {n:number} items after validation, not {m:number}:'
    da: 'Antallet af punkter i listen må højst være {n}, ikke {m}:'
    sv: 'Antalet poster i listan får vara högst {n}, inte {m}:'
  - en: 'Tuple should have at least {n:number} items after validation, not {m:number}:'
    da: 'Antallet af punkter i listen skal være mindst {n}, ikke {m}:'
    sv: 'Antalet poster i listan måste vara minst {n}, inte {m}:'
  - en: 'Keys should be strings:'
    da: En nøgle skal være tekst, ikke
    sv: En nyckel måste vara text, inte

collection:
  - en: list
    da: en liste
    sv: en lista
  - en: set
    da: en liste
    sv: en lista
  - en: frozenset
    da: en liste
    sv: en lista

syntax:
  - en: mapping values are not allowed in this context
    da: der står et kolon, hvor der ikke må stå et
    sv: det står ett kolon där det inte får stå något
  - en: could not find expected ':'
    da: der mangler et kolon
    sv: ett kolon saknas
  - en: did not find expected key
    da: der mangler en nøgle
    sv: en nyckel saknas
  - en: did not find expected '-' indicator
    da: der mangler et - foran et punkt
    sv: ett - saknas före en punkt
  - en: did not find expected node content
    da: der mangler en værdi
    sv: ett värde saknas
  - en: did not find expected {first:quoted} or {second:quoted}
    da: der mangler {first} eller {second}
    sv: '{first} eller {second} saknas'
  - en: did not find expected alphabetic or numeric character
    da: der mangler et bogstav eller et ciffer
    sv: en bokstav eller siffra saknas
  - en: did not find expected comment or line break
    da: der mangler et linjeskift
    sv: en radbrytning saknas
  - en: did not find expected whitespace or line break
    da: der mangler et mellemrum eller et linjeskift
    sv: ett mellanslag eller en radbrytning saknas
  - en: did not find expected <document start>
    da: der står mere efter det, der lignede slutningen
    sv: det står mer efter det som såg ut som slutet
  - en: block sequence entries are not allowed in this context
    da: her kan der ikke begynde en liste
    sv: här kan ingen lista börja
  - en: mapping keys are not allowed in this context
    da: her kan der ikke stå en nøgle
    sv: här kan det inte stå en nyckel
  - en: found character that cannot start any token
    da: en værdi kan ikke begynde med det tegn
    sv: ett värde kan inte börja med det tecknet
  - en: found unexpected end of stream
    da: filen slutter midt i en tekst
    sv: filen tar slut mitt i en text
  - en: found unexpected document indicator
    da: der står --- midt i en tekst
    sv: det står --- mitt i en text
  - en: found unexpected ':'
    da: der står et uventet kolon
    sv: det står ett oväntat kolon
  - en: found unknown escape character
    da: der står et ukendt tegn efter \
    sv: det står ett okänt tecken efter \
  - en: found a tab character that violates indentation
    da: der står en tabulator i indrykningen
    sv: det står en tabb i indraget
  - en: expected {first:quoted} or {second:quoted}, but got {found}
    da: der mangler {first} eller {second} foran {found}
    sv: '{first} eller {second} saknas före {found}'
  - en: expected <block end>, but found {found}
    da: indrykningen passer ikke ved {found}
    sv: indraget stämmer inte vid {found}
  - en: found character {character:quoted} that cannot start any token
    da: en værdi kan ikke begynde med {character}
    sv: ett värde kan inte börja med {character}
  - en: Expecting value
    da: der mangler en værdi
    sv: ett värde saknas
  - en: Expecting {mark:quoted} delimiter
    da: der mangler {mark}
    sv: '{mark} saknas'
  - en: Expecting property name enclosed in double quotes
    da: der mangler en nøgle i dobbelte anførselstegn
    sv: en nyckel inom dubbla citattecken saknas
  - en: Illegal trailing comma before end of object
    da: der står et komma for meget til sidst
    sv: det står ett komma för mycket på slutet
  - en: Illegal trailing comma before end of array
    da: der står et komma for meget til sidst
    sv: det står ett komma för mycket på slutet
  - en: Unterminated string starting at
    da: en tekst mangler sit sidste anførselstegn
    sv: en text saknar sitt sista citattecken
  - en: Invalid control character at
    da: en tekst har et linjeskift eller et kontroltegn
    sv: en text har en radbrytning eller ett styrtecken
  - en: Invalid \escape
    da: der står et ukendt tegn efter \
    sv: det står ett okänt tecken efter \
  - en: Extra data
    da: der står mere efter slutningen
    sv: det står mer efter slutet

cause:
  - en: Permission denied
    da: Du har ikke adgang
    sv: du saknar behörighet
  - en: Access is denied
    da: Du har ikke adgang
    sv: du saknar behörighet
  - en: Operation not permitted
    da: Det er ikke tilladt
    sv: det är inte tillåtet
  - en: No such file or directory
    da: Filen eller mappen findes ikke
    sv: filen eller mappen finns inte
  - en: No space left on device
    da: Disken er fuld
    sv: disken är full
  - en: Read-only file system
    da: Disken er skrivebeskyttet
    sv: disken är skrivskyddad
  - en: File name too long
    da: Navnet er for langt
    sv: namnet är för långt
  - en: File exists
    da: Filen findes allerede
    sv: filen finns redan
  - en: Is a directory
    da: Det er en mappe
    sv: det är en mapp
  - en: Not a directory
    da: En del af stien er ikke en mappe
    sv: en del av sökvägen är ingen mapp
  - en: Input/output error
    da: Disken melder fejl
    sv: disken rapporterar ett fel
  - en: database or disk is full
    da: ikke mere plads
    sv: inget utrymme kvar
  - en: disk I/O error
    da: læse- eller skrivefejl
    sv: läs- eller skrivfel

form:
  - en: hard
    da: hårdt
    sv: hårt
  - en: soft
    da: blødt
    sv: mjukt
  - en: paper
    da: papir
    sv: papper
  - en: '{first:form} or {rest:form}'
    da: '{first} eller {rest}'
    sv: '{first} eller {rest}'
