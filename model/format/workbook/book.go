package workbook

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"path"
)

// book is what the sheets of a workbook have in common.
type book struct {
	parts  archive
	tabs   []tab
	shared sharedTexts
	// looks has an entry for each style.
	looks    []look
	from1904 bool
	// wantsCalculating tells that the program that wrote the workbook asks for its formulas to be worked out.
	wantsCalculating bool
}

// tab is an entry in the list of sheets.
type tab struct {
	name, key     string
	hidden, chart bool
}

// contents is the workbook's main part.
type contents struct {
	XMLName    xml.Name `xml:"workbook"`
	Properties struct {
		From1904 string `xml:"date1904,attr"`
	} `xml:"workbookPr"`
	Calculation struct {
		OnLoad string `xml:"fullCalcOnLoad,attr"`
	} `xml:"calcPr"`
	Sheets []struct {
		Name  string `xml:"name,attr"`
		State string `xml:"state,attr"`
		Link  string `xml:"id,attr"`
	} `xml:"sheets>sheet"`
}

func isTrue(flag string) bool { return flag == "1" || flag == "true" }

func openBook(ctx context.Context, stored *io.SectionReader) (*book, error) {
	parts, err := openArchive(stored)
	if err != nil {
		return nil, err
	}
	key, listed, err := findContents(ctx, parts)
	if err != nil {
		return nil, err
	}
	if err := parts.checkSize(); err != nil {
		return nil, err
	}
	links, err := parts.links(ctx, key)
	if err != nil {
		return nil, err
	}
	b := &book{
		parts:            parts,
		from1904:         isTrue(listed.Properties.From1904),
		wantsCalculating: isTrue(listed.Calculation.OnLoad),
	}
	if b.tabs, err = listTabs(listed, links); err != nil {
		return nil, err
	}
	if b.looks, err = readLooks(ctx, parts, linked(links, "styles", "/xl/styles.xml")); err != nil {
		return nil, err
	}
	b.shared, err = readSharedTexts(ctx, parts, linked(links, "sharedStrings", "/xl/sharedstrings.xml"))
	return b, err
}

func findContents(ctx context.Context, parts archive) (key string, listed contents, err error) {
	// Without these links, the usual place is still worth a look.
	links, _ := parts.links(ctx, "/")
	key = linked(links, "officeDocument", "/xl/workbook.xml")
	if parts[key] == nil || path.Ext(key) != ".xml" {
		return "", listed, ErrNotAWorkbook
	}
	err = parts.decode(ctx, key, &listed)
	if errors.Is(err, errOtherDocument) {
		err = ErrNotAWorkbook
	}
	return key, listed, err
}

func listTabs(listed contents, links map[string]link) ([]tab, error) {
	if len(listed.Sheets) == 0 {
		return nil, damage("it has no sheets")
	}
	var tabs []tab
	taken := map[string]bool{}
	for _, entry := range listed.Sheets {
		to := links[entry.Link]
		if to.key != "" && taken[to.key] {
			return nil, damage("it lists a sheet twice")
		}
		taken[to.key] = true
		tabs = append(tabs, tab{
			name:   unescapeCodes(entry.Name),
			key:    to.key,
			hidden: entry.State == "hidden" || entry.State == "veryHidden",
			chart:  to.role == "chartsheet",
		})
	}
	return tabs, nil
}
