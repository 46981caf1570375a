package phrase_test

import (
	"testing"

	"logitlab/model/phrase"
)

func TestOnlySomeLabelsNameWhatACaseHas(t *testing.T) {
	for label, want := range map[string]bool{
		"Low birth weight": true, "Hypertension": true,
		"Had the event": false, "Survived": false,
		"": false, "Sex": false, "Treatment group": false, "Do you smoke?": false, "Died (1 = no)": false,
	} {
		if phrase.NamesACondition(label) != want {
			t.Errorf("%q does not give %v", label, want)
		}
	}
}
