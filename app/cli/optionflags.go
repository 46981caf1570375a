package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"logitlab/model"
	"logitlab/model/phrase"
)

// optionFlags are the flags that follow from the model's table of options.
type optionFlags struct {
	command *cobra.Command
	spec    *model.Spec
	// setters holds, by its flag, what puts an option's value into the spec.
	setters map[string]func() error
}

func newOptionFlags(command *cobra.Command, spec *model.Spec) *optionFlags {
	return &optionFlags{command: command, spec: spec, setters: map[string]func() error{}}
}

func (f *optionFlags) add(options []model.Option) {
	for _, option := range options {
		switch value := option.Value.(type) {
		case model.NumberValue:
			f.addNumber(option, value)
		case model.ChoiceValue:
			f.addChoice(option, value)
		case model.SwitchValue:
			f.command.Flags().BoolVar(value.Field(f.spec), option.Key, false, option.Help)
		}
	}
}

func (f *optionFlags) addNumber(option model.Option, value model.NumberValue) {
	flags := f.command.Flags()
	if field, is := value.Field(f.spec).(*uint64); is { // a float64 would lose its last digits
		flags.Uint64Var(field, option.Key, 0, option.Help)
		return
	}
	set := func(number float64) error {
		if number == 0 && !value.AllowsZero {
			return mustBeAboveZero(option.Key)
		}
		value.Set(f.spec, number)
		return nil
	}
	if value.IsWhole() {
		typed := flags.Int(option.Key, int(value.Default), option.Help)
		f.setters[option.Key] = func() error { return set(float64(*typed)) }
	} else {
		typed := flags.Float64(option.Key, value.Default, option.Help)
		f.setters[option.Key] = func() error { return set(*typed) }
	}
}

func (f *optionFlags) addChoice(option model.Option, value model.ChoiceValue) {
	typed := f.command.Flags().String(option.Key, value.Choices[0].Word, option.Help)
	f.setters[option.Key] = func() error {
		word := strings.ToLower(*typed)
		value.Set(f.spec, word)
		return phrase.OneOf("--"+option.Key, word, value.Words()...)
	}
	complete := cobra.FixedCompletions(value.Words(), cobra.ShellCompDirectiveNoFileComp)
	_ = f.command.RegisterFlagCompletionFunc(option.Key, complete) // the flag exists
}

// resolve puts the flags that were given into the spec, and refuses one that would have no effect.
func (f *optionFlags) resolve() error {
	given := f.command.Flags().Changed
	for _, option := range model.Options {
		if set := f.setters[option.Key]; set != nil && given(option.Key) {
			if err := set(); err != nil {
				return err
			}
		}
	}
	for _, option := range model.Options {
		agrees := option.Key == "missing" && f.spec.Fill // a flexible model always fills
		if given(option.Key) && !option.Applies(*f.spec) && !agrees {
			return fmt.Errorf("--%s needs %s", option.Key, option.Only.Flags)
		}
	}
	return nil
}

func mustBeAboveZero(flag string) error { return fmt.Errorf("--%s must be above 0", flag) }
