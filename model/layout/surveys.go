package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
)

// tool is a survey tool whose exports have several rows above the data.
type tool int

const (
	noTool tool = iota
	// qualtrics writes the names, the questions, and in text files a row of its own identifiers.
	qualtrics
	// surveyMonkey writes the questions, and below them each one's boxes or its kind of answer.
	surveyMonkey
)

const surveySearch = 10

var answerKinds = cell.WordSet(
	"response,open-ended response,respuesta,respuesta abierta,réponse,resposta,risposta,beantwortung,reactie")

func isAnswerKind(text string) bool { return answerKinds[cell.Key(text)] }

func isImportID(text string) bool {
	return strings.HasPrefix(text, "{") && strings.Contains(text, "ImportId")
}

func surveyHeader(rows []format.Row) (header, bool) {
	for at := 1; at < min(len(rows), surveySearch); at++ {
		texts := rows[at].Texts
		switch {
		case at >= 2 && slices.ContainsFunc(texts, isImportID):
			return header{top: at - 2, names: at - 2, data: at + 1, tool: qualtrics}, true
		case describesRecords(rows[at-1].Texts, texts):
			data := at + 1
			if data < len(rows) && slices.ContainsFunc(rows[data].Texts, isImportID) {
				data++
			}
			return header{top: at - 1, names: at - 1, data: data, tool: qualtrics}, true
		case listsAnswerKinds(rows[at-1].Texts, texts):
			return header{top: at - 1, names: at - 1, data: at + 1, tool: surveyMonkey}, true
		}
	}
	return header{}, false
}

var numberedName = regexp.MustCompile(`^V\d+$`)

// describesRecords reports the two rows that Qualtrics writes in a workbook, and wrote in its older text files:
// "Start Date" stands below StartDate or V8.
func describesRecords(names, labels []string) bool {
	if len(names) != len(labels) || slices.Equal(names, labels) {
		return false
	}
	described := 0
	for at, name := range names {
		if (isBookkeeping(name) || numberedName.MatchString(name)) && isBookkeeping(labels[at]) {
			described++
		}
	}
	return described >= 2
}

// markSurvey recognises a survey by its columns alone, as in an SPSS file or below a header of one row.
func (l *Layout) markSurvey() {
	records := slices.DeleteFunc(l.Names(), func(name string) bool { return !isBookkeeping(name) })
	if l.Survey || len(records) < 4 || !slices.ContainsFunc(records, responseID.MatchString) {
		return
	}
	l.Survey = true
	for at := range l.Columns {
		l.Columns[at].Bookkeeping = isBookkeeping(l.Columns[at].Name)
	}
}

var responseID = regexp.MustCompile(`(?i)^respon(se|dent)[ _]?id$`)

// listsAnswerKinds asks for a blank below the respondent's ID, as a column of answers might hold the word Response.
func listsAnswerKinds(questions, below []string) bool {
	if len(questions) != len(below) || !cell.IsBlank(below[0]) || cell.CountFilled(questions) < 2 {
		return false
	}
	return isBookkeeping(questions[0]) && cell.CountFilled(below) > 0 && !slices.ContainsFunc(below, cell.IsDate) &&
		(slices.ContainsFunc(below, isAnswerKind) || slices.ContainsFunc(questions, cell.IsBlank))
}

var (
	bookkeeping = cell.WordSet(
		"startdate,enddate,status,ipaddress,progress,durationinseconds,finished,recordeddate,responseid",
		"recipientlastname,recipientfirstname,recipientemail,externalreference,locationlatitude,locationlongitude",
		"distributionchannel,userlanguage,respondentid,collectorid,datecreated,datemodified,emailaddress",
		"firstname,lastname,customdata,custom")
	notLetters = regexp.MustCompile(`[^a-z]+`)
)

func isBookkeeping(name string) bool {
	return bookkeeping[notLetters.ReplaceAllString(strings.ToLower(name), "")]
}

func qualtricsColumns(names, questions []string) []Column {
	columns := make([]Column, len(names))
	for at, name := range names {
		isRecord := isBookkeeping(name) || numberedName.MatchString(name) && isBookkeeping(questions[at])
		columns[at] = Column{Name: name, Label: questions[at], Bookkeeping: isRecord}
	}
	return columns
}

// surveyMonkeyColumns names a column by its question, or by its box where a question has several.
func surveyMonkeyColumns(questions, boxes []string) []Column {
	uses := countUses(boxes)
	columns := make([]Column, len(questions))
	question := ""
	for at, box := range boxes {
		if questions[at] != "" {
			question = questions[at]
		}
		if box == "" || isAnswerKind(box) {
			columns[at] = Column{Name: questions[at], Bookkeeping: box == "" && isBookkeeping(questions[at])}
			continue
		}
		// The box comes first, since lists cut a long label short.
		columns[at] = Column{Name: box, Label: box + " – " + question}
		if uses[box] > 1 {
			columns[at].Name = question + " " + box
		}
	}
	return columns
}

// keepKnownNames calls a column as a model does. One of version 1 may know it by its question, its box or both.
func keepKnownNames(columns []Column, questions, boxes, known []string) {
	uses := countUses(slices.Concat(questions, boxes))
	question := ""
	for at := range columns {
		question = cmp.Or(questions[at], question)
		if slices.Contains(known, columns[at].Name) {
			continue
		}
		for _, name := range []string{questions[at], boxes[at], question + " " + boxes[at]} {
			if uses[name] <= 1 && slices.Contains(known, name) {
				columns[at].Name = name
			}
		}
	}
}
