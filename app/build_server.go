//go:build ci

package app

// With the ci tag Fyne leaves out its graphics, which gives a build for servers.
const hasWindow = false
