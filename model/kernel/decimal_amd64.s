#include "textflag.h"

// The vector form of ReadDecimal in decimal.go. It has no branch that depends on a cell's digits.

#define SPREAD(value, register) \
	MOVQ         value, AX;    \
	VMOVQ        AX, register; \
	VPBROADCASTQ register, register

// func decimalsVector(values *float64, shapes *Shape, cells *string, n int, places *byte, divisors *float64)
TEXT ·decimalsVector(SB), NOSPLIT, $0-48
	MOVQ values+0(FP), DI
	MOVQ shapes+8(FP), R8
	MOVQ cells+16(FP), SI
	MOVQ n+24(FP), CX
	MOVQ places+32(FP), R9
	MOVQ divisors+40(FP), R10
	SPREAD($0x3030303030303030, X8)  // '0'
	SPREAD($0x7676767676767676, X9)  // lifts all but digits to 128 or more
	SPREAD($0x010a010a010a010a, X10) // 10 and 1, to join pairs of digits
	SPREAD($0x0001006400010064, X11) // 100 and 1
	SPREAD($0x0001271000012710, X12) // 10,000 and 1

cell:
	MOVQ (SI), R11  // the text
	MOVQ 8(SI), R12 // its length
	LEAQ -1(R12), AX
	CMPQ AX, $14
	JA   other

	// Sixteen bytes are loaded whatever the length, which is safe only within one page.
	MOVL R11, AX
	ANDL $4095, AX
	CMPL AX, $4080
	JA   other

	VMOVDQU   (R11), X0
	VPSUBB    X8, X0, X0
	VPADDUSB  X9, X0, X1
	VPMOVMSKB X1, BX
	BZHIL     R12, BX, BX // a bit for each character that is no digit
	XORL      DX, DX
	CMPB      (R11), $0x2d
	SETEQ     DX          // 1 after a minus
	SUBL      DX, BX
	BLSRL     BX, AX
	JNE       other
	BTSL      R12, BX
	TZCNTL    BX, BX      // the mark's place, or the length

	MOVBLZX (R11)(BX*1), R13
	MOVL    $0x2e, AX
	CMPL    BX, R12
	CMOVLEQ AX, R13
	XORL    AX, R13 // 0 for a point and 2 for a comma
	TESTL   $-3, R13
	JNE     other

	XORL  AX, AX
	CMPB  (R11)(DX*1), $0x30
	SETEQ AX
	CMPL  DX, R12
	SBBL  R14, R14 // nothing follows a lone minus
	ANDL  R14, AX
	LEAL  (R13)(AX*4), R13
	SHLL  $8, R13  // the flags for a comma and a leading zero
	SHLL  $5, R12
	LEAL  (DX)(BX*2), BX
	ADDL  R12, BX
	ADDL  BX, R13
	MOVW  R13, (R8)

	LEAQ       (BX)(BX*1), AX
	VPSHUFB    (R9)(AX*8), X0, X0
	VPMADDUBSW X10, X0, X0
	VPMADDWD   X11, X0, X0
	VPACKUSDW  X0, X0, X0
	VPMADDWD   X12, X0, X0
	VMOVQ      X0, AX // the first eight digits, and above them the last eight
	MOVL       AX, DX
	SHRQ       $32, AX
	IMULQ      $100000000, DX
	ADDQ       DX, AX
	VCVTSI2SDQ AX, X8, X0
	VDIVSD     (R10)(BX*8), X0, X0
	VMOVSD     X0, (DI)

next:
	ADDQ $16, SI
	ADDQ $8, DI
	ADDQ $2, R8
	DECQ CX
	JNE  cell
	RET

other:
	MOVQ $0, (DI)
	MOVW $0, (R8)
	JMP  next
