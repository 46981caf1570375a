package prepare

import (
	"path/filepath"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// candidate is a column that has classes, among the columns that describe the rows.
type candidate struct {
	*table.Column
	table *table.Table
	// all holds those columns, and at the candidate's position among them.
	all []*table.Column
	at  int
	// withClasses counts the candidates.
	withClasses int
}

// targetSigns holds what speaks for or against a column's being the one to predict.
var targetSigns = []struct {
	holds  func(candidate) bool
	points int
}{
	{candidate.wasMadeToBeOne, 100},
	{candidate.isNamedAsOutcome, 9},
	{candidate.isNamedVaguely, 4},
	{candidate.mentionsOutcome, 5},
	{candidate.endsTheTableAsACondition, 3},
	{candidate.isNamedLikeTheFile, 2},
	{candidate.asksWhatTheFileIsAbout, 5},
	{candidate.hasEventForClass, 5},
	{candidate.hasClassAndItsOpposite, 2},
	{candidate.isTheOnlyOneWithClasses, 5},
	{candidate.standsOutFromABlock, 7},
	{candidate.isLast, 4},
	{candidate.isLastWithoutHeader, 2},
	{candidate.isFirst, 2},
	{candidate.hasTwoClasses, 1},
	{candidate.continuesABlock, -2},
	{candidate.isNamedAsBackground, -5},
}

// A suggestion needs so many points, and so many more than any other column.
const (
	enoughPoints = 5
	enoughLead   = 2
)

// SuggestTarget returns the column that is clearly the one to predict. Where the signs are weak it returns nothing.
func SuggestTarget(t *table.Table) string {
	best, bestPoints, nextPoints := "", 0, 0
	for _, c := range candidatesOf(t) {
		points := 0
		for _, sign := range targetSigns {
			if sign.holds(c) {
				points += sign.points
			}
		}
		nextPoints = max(nextPoints, min(points, bestPoints))
		if points > bestPoints || c.Derived {
			best, bestPoints = c.Name, points
		}
	}
	if bestPoints >= 100 || bestPoints >= enoughPoints && bestPoints-nextPoints >= enoughLead {
		return best
	}
	return ""
}

func candidatesOf(t *table.Table) []candidate {
	describing := slices.DeleteFunc(slices.Clone(t.Columns), func(column *table.Column) bool {
		return !column.Derived && Unsuitable(t, column) != ""
	})
	var found []candidate
	for at, column := range describing {
		classes := len(column.FewLevels())
		allDifferent := classes == t.Rows && t.Rows > 2
		if classes >= 2 && classes <= 10 && !allDifferent && (column.Kind == table.Category || column.Whole) {
			found = append(found, candidate{Column: column, table: t, all: describing, at: at})
		}
	}
	for i := range found {
		found[i].withClasses = len(found)
	}
	return found
}

var (
	// roleWords name an outcome only when they are the whole name: Result, but not Test result.
	roleWords = cell.WordSet(
		"y,target,label,classes,classification,outcome,response,result,diagnosis,species",
		"decision,resultado,ergebnis,результат,исход,标签,结果")
	// vagueWords are the whole name of a feature about as often as that of an outcome.
	vagueWords = cell.WordSet("class,category,status,event,case,quality,low,default,clase,classe,klasse,класс,类别")
	// conditionWords are features in the middle of a table, and outcomes at its end.
	conditionWords = cell.WordSet("stroke,diabetes,cancer,chd,cvd,asthma,depression,risk,status")
	outcomeWords   = cell.WordSet(
		"target,outcome,admit,admitted,readmitted,survived,churn,churned,exited,attrition",
		"default,defaulted,дефолт,отток",
		"disease,died,death,dead,deceased,mortality,relapse,recurrence,fraud,spam,responded,converted,purchased,bought",
		"approved,accepted,passed,success,failure,subscribed,renew,renewed,cancelled,canceled,clicked,hired,won")
	backgroundWords = cell.WordSet(
		"sex,gender,female,male,race,ethnicity,age,married,marital,education,region,country,state,city,location,site",
		"year,month,day,weekday,season,fold,split,set,batch,wave,group,arm,treatment,smoker,smoke",
		"smoking,previous,prior,past,history,family,file,complete,consent",
		"sexe,sexo,geschlecht,пол,性别")
	eventClasses = cell.WordSet(
		"case,abnormal,dead,died,deceased,diseased,malignant,fraud,spam,default,churned,admitted,approved,pass,passed")
)

func (c candidate) words() []string { return phrase.WordsIn(c.Name + " " + c.Lineage.Label) }

func (c candidate) mentions(words map[string]bool) bool {
	return slices.ContainsFunc(c.words(), func(word string) bool { return words[word] })
}

func (c candidate) wasMadeToBeOne() bool { return c.Derived }

func (c candidate) isNamedAsOutcome() bool {
	name := strings.ToLower(c.Name)
	return roleWords[name] || outcomeWords[name] && !vagueWords[name]
}

func (c candidate) isNamedVaguely() bool { return vagueWords[strings.ToLower(c.Name)] }

func (c candidate) mentionsOutcome() bool {
	return c.mentions(outcomeWords) && !c.isNamedAsOutcome() && !c.isNamedVaguely()
}

func (c candidate) endsTheTableAsACondition() bool {
	return c.isLast() && c.hasTwoClasses() && c.mentions(conditionWords)
}

// isNamedLikeTheFile reports a column such as "PCOS (Y/N)" in pcos_data.xlsx.
func (c candidate) isNamedLikeTheFile() bool {
	file := phrase.WordsIn(strings.TrimSuffix(c.table.Name, filepath.Ext(c.table.Name)))
	own := slices.DeleteFunc(phrase.WordsIn(c.Name), func(word string) bool { return len(word) < 3 })
	isOwnOnly := func(word string) bool { return !slices.Contains(file, word) }
	return len(own) > 0 && !slices.ContainsFunc(own, isOwnOnly) && !c.Unnamed
}

// asksWhatTheFileIsAbout tells that column from "hotel" in hotel_bookings.csv, which is no yes or no.
func (c candidate) asksWhatTheFileIsAbout() bool {
	isOther := func(class string) bool {
		answer, _ := cell.AnswerOf(class)
		return answer == ""
	}
	return c.isNamedLikeTheFile() && !slices.ContainsFunc(c.FewLevels(), isOther)
}

func (c candidate) hasEventForClass() bool {
	classes := c.FewLevels()
	isEvent := func(class string) bool { return eventClasses[strings.ToLower(class)] }
	return len(classes) == 2 && slices.ContainsFunc(classes, isEvent)
}

func (c candidate) hasClassAndItsOpposite() bool {
	classes := c.FewLevels()
	return slices.ContainsFunc(classes, func(class string) bool { return slices.Contains(classes, "not "+class) })
}

func (c candidate) isTheOnlyOneWithClasses() bool { return c.withClasses == 1 }

// standsOutFromABlock reports a column at either end, beside many that all have the same other classes.
func (c candidate) standsOutFromABlock() bool {
	if len(c.all) < 5 || !c.isFirst() && !c.isLast() {
		return false
	}
	block := c.all[len(c.all)/2].FewLevels()
	return block != nil && !slices.ContainsFunc(c.all, func(other *table.Column) bool {
		return slices.Equal(other.FewLevels(), block) == (other == c.Column)
	})
}

func (c candidate) isLast() bool { return c.at == len(c.all)-1 }

func (c candidate) isLastWithoutHeader() bool { return c.isLast() && c.Unnamed }

func (c candidate) isFirst() bool { return c.at == 0 }

func (c candidate) hasTwoClasses() bool { return len(c.FewLevels()) == 2 }

// continuesABlock reports a column with the same classes as the two before it, like one item of a questionnaire.
func (c candidate) continuesABlock() bool {
	isAlike := func(at int) bool { return at >= 0 && slices.Equal(c.all[at].FewLevels(), c.FewLevels()) }
	return isAlike(c.at-1) && isAlike(c.at-2)
}

func (c candidate) isNamedAsBackground() bool { return c.mentions(backgroundWords) }
