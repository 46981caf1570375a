package cell

import (
	"strings"
)

var (
	yesWords = WordSet(
		"yes,y,true,t,positive,pos,checked,ticked,selected",
		"ja,j,oui,vrai,wahr,si,sí,sì,sim,verdadero,tak,ano,igen,evet,kyllä,da,да,так,истина,ναι,是,はい,예,네,כן,نعم")
	noWords = WordSet(
		"no,n,false,f,negative,neg,unchecked,unticked,unselected,not selected",
		"nein,non,faux,falsch,nee,nej,nei,não,nao,falso,nie,ne,nem,hayır,ei,nu,нет,ні,ложь,όχι,否,いいえ,아니오,아니요,לא,لا")
	tickMarks = WordSet("x,✓,✔,☑,☒,√")
	sexes     = WordSet("m,f,male,female")
)

// IsYes reports a word for yes, true, positive or ticked, in the common languages.
func IsYes(label string) bool { return yesWords[strings.ToLower(label)] }

// IsNo reports a word for no, false, negative or not ticked, in the common languages.
func IsNo(label string) bool { return noWords[strings.ToLower(label)] }

// IsYesOrNo reports either.
func IsYesOrNo(label string) bool { return IsYes(label) || IsNo(label) }

// IsTick reports what people put in a box that they otherwise leave blank.
func IsTick(label string) bool { return IsYes(label) || tickMarks[strings.ToLower(label)] }

// IsSex reports male or female, or their first letters.
func IsSex(label string) bool { return sexes[strings.ToLower(label)] }

// The levels of a column that Logitlab makes of ticks or of a condition.
const (
	No  = "no"
	Yes = "yes"
)

// Answers splits a cell that lists several ticked answers, such as "1,3" or "Car; Bike".
func Answers(text, mark string) []string {
	var answers []string
	for answer := range strings.SplitSeq(text, mark) {
		if answer = Clean(answer); answer != "" {
			answers = append(answers, answer)
		}
	}
	return answers
}

// Listed is one of the answers that the cells of a column may list, with the mark that stands between them.
type Listed struct {
	Answer string `json:"answer"`
	Mark   string `json:"mark"`
}

// In returns Yes if a cell lists the answer, and otherwise No.
func (l Listed) In(text string) string {
	for _, answer := range Answers(text, l.Mark) {
		if strings.EqualFold(answer, l.Answer) {
			return Yes
		}
	}
	return No
}

// AnswerOf returns Yes or No for a word that means one of them, or for 1 or 0, and otherwise nothing.
func AnswerOf(text string) (answer string, isNumber bool) {
	number := bareNumber(text, DecimalBoth)
	isNumber = number.Form != NotNumber
	switch text = Clean(text); {
	case IsYes(text), isNumber && number.Value == 1:
		return Yes, isNumber
	case IsNo(text), isNumber && number.Value == 0:
		return No, isNumber
	}
	return "", isNumber
}
