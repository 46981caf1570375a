<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
  xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
  xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"
  xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
  xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">
<w:body>
{{- range .Blocks}}
{{with .Paragraph}}<w:p><w:pPr><w:pStyle w:val="{{.Style}}"/>{{if .NewPage}}<w:pageBreakBefore/>{{end}}</w:pPr>{{template "text" .Text}}</w:p>{{end}}
{{- with .Table}}{{template "table" .}}{{end}}
{{- with .Figure}}{{template "figure" .}}{{end}}
{{- with .PagesEnd}}<w:p><w:pPr><w:spacing w:line="20" w:lineRule="exact"/>{{template "pages" .}}</w:pPr></w:p>{{end}}
{{- end}}
{{template "pages" .LastPages}}
</w:body>
</w:document>

{{- define "text"}}
  {{- range runs .}}{{if .Text -}}
    <w:r>{{if .RightToLeft}}<w:rPr><w:rtl/></w:rPr>{{end}}<w:t xml:space="preserve">{{escaped .Text}}</w:t></w:r>
  {{- end}}{{end}}
{{- end}}

{{- define "strong"}}<w:r><w:rPr><w:rStyle w:val="Strong"/></w:rPr><w:t xml:space="preserve">{{.}}</w:t></w:r>{{end}}

{{- define "pages"}}
<w:sectPr>
  <w:footerReference w:type="default" r:id="footer"/>
  {{if .Landscape}}<w:pgSz w:w="16838" w:h="11906" w:orient="landscape"/>{{else}}<w:pgSz w:w="11906" w:h="16838"/>{{end}}
  <w:pgMar w:top="1417" w:right="1417" w:bottom="1417" w:left="1417" w:header="709" w:footer="709" w:gutter="0"/>
</w:sectPr>
{{- end}}

{{- define "table"}}
<w:p>
  <w:pPr><w:pStyle w:val="Caption"/><w:keepNext/></w:pPr>
  {{template "strong" "Table "}}
  <w:fldSimple w:instr=" SEQ Table {{if .Continued}}\c {{end}}\* ARABIC ">{{template "strong" .Number}}</w:fldSimple>
  {{if .Continued}}{{template "strong" " (continued). "}}{{else}}{{template "strong" ". "}}{{end}}
  {{template "text" .Caption}}
</w:p>
<w:tbl>
<w:tblPr>
  <w:tblW w:w="{{.Width}}" w:type="dxa"/>
  <w:tblBorders>
    <w:top w:val="single" w:sz="8" w:space="0" w:color="auto"/>
    <w:bottom w:val="single" w:sz="8" w:space="0" w:color="auto"/>
  </w:tblBorders>
  <w:tblLayout w:type="fixed"/>
  <w:tblCellMar><w:left w:w="60" w:type="dxa"/><w:right w:w="60" w:type="dxa"/></w:tblCellMar>
  <w:tblLook w:val="0420" w:firstRow="1"/>
</w:tblPr>
<w:tblGrid>{{range .Widths}}<w:gridCol w:w="{{.}}"/>{{end}}</w:tblGrid>
{{- range $row := .Rows}}
<w:tr><w:trPr><w:cantSplit/>{{if .IsHeader}}<w:tblHeader/>{{end}}</w:trPr>
  {{- range .Cells}}
  <w:tc>
    <w:tcPr><w:tcW w:w="{{.Width}}" w:type="dxa"/>
      {{- if $row.IsHeader -}}
      <w:tcBorders><w:bottom w:val="single" w:sz="4" w:space="0" w:color="auto"/></w:tcBorders><w:vAlign w:val="bottom"/>
      {{- end -}}
    </w:tcPr>
    <w:p>
      <w:pPr>
        <w:pStyle w:val="{{if $row.IsHeader}}TableHeading{{else}}TableText{{end}}"/>{{if $row.KeepsNext}}<w:keepNext/>{{end}}
        <w:ind w:left="{{.Left}}" w:right="{{.Right}}"/><w:jc w:val="{{.Align}}"/>
      </w:pPr>
      {{range $i, $line := .Lines}}{{if $i}}<w:r><w:t xml:space="preserve"> </w:t><w:br/></w:r>{{end}}{{template "text" $line}}{{end}}
    </w:p>
  </w:tc>
  {{- end}}
</w:tr>
{{- end}}
</w:tbl>
<w:p><w:pPr><w:pStyle w:val="TableNote"/></w:pPr>{{template "text" .Note}}</w:p>
{{- end}}

{{- define "figure"}}
<w:p>
  <w:pPr><w:pStyle w:val="Figure"/></w:pPr>
  <w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0">
    <wp:extent cx="{{.Across}}" cy="{{.Down}}"/>
    <wp:docPr id="{{.Number}}" name="Figure {{.Number}}" descr="{{escaped .Description}}"/>
    <wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>
    <a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>
      <pic:nvPicPr><pic:cNvPr id="0" name="figure{{.Number}}.png"/><pic:cNvPicPr/></pic:nvPicPr>
      <pic:blipFill><a:blip r:embed="figure{{.Number}}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
      <pic:spPr>
        <a:xfrm><a:off x="0" y="0"/><a:ext cx="{{.Across}}" cy="{{.Down}}"/></a:xfrm>
        <a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
      </pic:spPr>
    </pic:pic></a:graphicData></a:graphic>
  </wp:inline></w:drawing></w:r>
</w:p>
<w:p>
  <w:pPr><w:pStyle w:val="Caption"/></w:pPr>
  {{template "strong" "Figure "}}
  <w:fldSimple w:instr=" SEQ Figure \* ARABIC ">{{template "strong" .Number}}</w:fldSimple>
  {{template "strong" ". "}}
  {{template "text" .Caption}}
</w:p>
{{- end}}
