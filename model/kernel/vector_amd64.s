#include "textflag.h"

// AVX2 and FMA forms of the loops in vector.go, gram.go and logistic.go.

#define CONSTANT(name, value) \
	DATA name<>+0(SB)/8, value;  \
	DATA name<>+8(SB)/8, value;  \
	DATA name<>+16(SB)/8, value; \
	DATA name<>+24(SB)/8, value; \
	GLOBL name<>(SB), RODATA|NOPTR, $32

CONSTANT(signBit, $0x8000000000000000)
CONSTANT(one, $1.0)
CONSTANT(lowest, $(-700.0))
CONSTANT(log2e, $1.4426950408889634)
CONSTANT(ln2hi, $6.93147180369123816490e-01)
CONSTANT(ln2lo, $1.90821492927058770002e-10)

// 1.5*2^52 + 1023: adding it rounds to a whole k and leaves 2^k's exponent in the low bits.
CONSTANT(shift, $6755399441056767.0)

// 1/k!, the Taylor series of exp.
CONSTANT(term2, $0.5)
CONSTANT(term3, $0.16666666666666666)
CONSTANT(term4, $0.041666666666666664)
CONSTANT(term5, $0.008333333333333333)
CONSTANT(term6, $0.001388888888888889)
CONSTANT(term7, $0.0001984126984126984)
CONSTANT(term8, $2.48015873015873e-05)
CONSTANT(term9, $2.7557319223985893e-06)
CONSTANT(term10, $2.755731922398589e-07)
CONSTANT(term11, $2.505210838544172e-08)
CONSTANT(term12, $2.08767569878681e-09)
CONSTANT(term13, $1.6059043836821613e-10)

// FOLD combines the four lanes of Y0 into X0 with the given instructions.
#define FOLD(packed, scalar) \
	VEXTRACTF128 $1, Y0, X1;  \
	packed       X1, X0, X0;  \
	VUNPCKHPD    X0, X0, X1;  \
	scalar       X1, X0, X0

#define NEXT(label) \
	ADDQ $4, AX; \
	CMPQ AX, CX; \
	JLT  label

// func dotVector(a, b *float64, n int) float64
TEXT ·dotVector(SB), NOSPLIT, $0-32
	MOVQ   a+0(FP), SI
	MOVQ   b+8(FP), DI
	MOVQ   n+16(FP), CX
	XORQ   AX, AX
	VXORPD Y0, Y0, Y0
	VXORPD Y1, Y1, Y1
	VXORPD Y2, Y2, Y2
	VXORPD Y3, Y3, Y3
	MOVQ   CX, DX
	ANDQ   $-16, DX
	JZ     rest

sixteen:
	VMOVUPD     0(SI)(AX*8), Y4
	VFMADD231PD 0(DI)(AX*8), Y4, Y0
	VMOVUPD     32(SI)(AX*8), Y5
	VFMADD231PD 32(DI)(AX*8), Y5, Y1
	VMOVUPD     64(SI)(AX*8), Y6
	VFMADD231PD 64(DI)(AX*8), Y6, Y2
	VMOVUPD     96(SI)(AX*8), Y7
	VFMADD231PD 96(DI)(AX*8), Y7, Y3
	ADDQ        $16, AX
	CMPQ        AX, DX
	JLT         sixteen
	CMPQ        AX, CX
	JEQ         done

rest:
	VMOVUPD     (SI)(AX*8), Y4
	VFMADD231PD (DI)(AX*8), Y4, Y0
	NEXT(rest)

done:
	VADDPD Y1, Y0, Y0
	VADDPD Y3, Y2, Y2
	VADDPD Y2, Y0, Y0
	FOLD(VADDPD, VADDSD)
	VZEROUPPER
	MOVSD  X0, ret+24(FP)
	RET

// func addScaledVector(dst, x *float64, n int, factor float64)
TEXT ·addScaledVector(SB), NOSPLIT, $0-32
	MOVQ         dst+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         n+16(FP), CX
	VBROADCASTSD factor+24(FP), Y1
	XORQ         AX, AX
	PCALIGN      $32

loop:
	VMOVUPD     (DI)(AX*8), Y0
	VFMADD231PD (SI)(AX*8), Y1, Y0
	VMOVUPD     Y0, (DI)(AX*8)
	NEXT(loop)
	VZEROUPPER
	RET

// func standardiseVector(dst, x *float64, n int, centre, factor float64)
TEXT ·standardiseVector(SB), NOSPLIT, $0-40
	MOVQ         dst+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         n+16(FP), CX
	VBROADCASTSD centre+24(FP), Y1
	VBROADCASTSD factor+32(FP), Y2
	LEAQ         (SI)(CX*8), DX
	XORQ         AX, AX
	PCALIGN      $32

loop:
	// The column's next block is wanted soon, and there are too many columns for the processor to guess that.
	PREFETCHT1 (DX)(AX*8)
	VMOVUPD    (SI)(AX*8), Y0
	VSUBPD     Y1, Y0, Y0
	VMULPD     Y2, Y0, Y0
	VMOVUPD    Y0, (DI)(AX*8)
	NEXT(loop)
	VZEROUPPER
	RET

// func multiplyVector(dst, a, b *float64, n int)
TEXT ·multiplyVector(SB), NOSPLIT, $0-32
	MOVQ    dst+0(FP), DI
	MOVQ    a+8(FP), SI
	MOVQ    b+16(FP), DX
	MOVQ    n+24(FP), CX
	XORQ    AX, AX
	PCALIGN $32

loop:
	VMOVUPD (SI)(AX*8), Y0
	VMULPD  (DX)(AX*8), Y0, Y0
	VMOVUPD Y0, (DI)(AX*8)
	NEXT(loop)
	VZEROUPPER
	RET

// func decayVector(dst, x *float64, n int)
// With -|x| = k*ln(2) + r and |r| <= ln(2)/2, the result is 2^k * exp(r).
TEXT ·decayVector(SB), NOSPLIT, $0-24
	MOVQ    dst+0(FP), DI
	MOVQ    x+8(FP), SI
	MOVQ    n+16(FP), CX
	VMOVUPD signBit<>(SB), Y15
	VMOVUPD lowest<>(SB), Y14
	VMOVUPD shift<>(SB), Y13
	XORQ    AX, AX

loop:
	VORPD        (SI)(AX*8), Y15, Y0
	VMAXPD       Y0, Y14, Y0           // in this order NaN stays NaN
	VMOVUPD      Y13, Y1
	VFMADD231PD  log2e<>(SB), Y0, Y1
	VSUBPD       Y13, Y1, Y2           // k
	VFNMADD231PD ln2hi<>(SB), Y2, Y0
	VFNMADD231PD ln2lo<>(SB), Y2, Y0   // r
	VPSLLQ       $52, Y1, Y1           // 2^k
	VMOVUPD      term13<>(SB), Y3
	VFMADD213PD  term12<>(SB), Y0, Y3
	VFMADD213PD  term11<>(SB), Y0, Y3
	VFMADD213PD  term10<>(SB), Y0, Y3
	VFMADD213PD  term9<>(SB), Y0, Y3
	VFMADD213PD  term8<>(SB), Y0, Y3
	VFMADD213PD  term7<>(SB), Y0, Y3
	VFMADD213PD  term6<>(SB), Y0, Y3
	VFMADD213PD  term5<>(SB), Y0, Y3
	VFMADD213PD  term4<>(SB), Y0, Y3
	VFMADD213PD  term3<>(SB), Y0, Y3
	VFMADD213PD  term2<>(SB), Y0, Y3
	VFMADD213PD  one<>(SB), Y0, Y3
	VFMADD213PD  one<>(SB), Y0, Y3
	VMULPD       Y1, Y3, Y3
	VMOVUPD      Y3, (DI)(AX*8)
	NEXT(loop)
	VZEROUPPER
	RET

// func logisticVector(scores *float64, classes *int32, slopes, decay *float64, n int) (product, overshoot float64)
TEXT ·logisticVector(SB), NOSPLIT, $0-56
	MOVQ    scores+0(FP), SI
	MOVQ    classes+8(FP), BX
	MOVQ    slopes+16(FP), DI
	MOVQ    decay+24(FP), DX
	MOVQ    n+32(FP), CX
	VMOVUPD one<>(SB), Y15
	VXORPD  Y14, Y14, Y14
	VMOVUPD Y15, Y0
	VXORPD  Y8, Y8, Y8
	XORQ    AX, AX

loop:
	VPMOVZXDQ (BX)(AX*4), Y1
	VPSLLQ    $63, Y1, Y1        // the sign of away
	VXORPD    (SI)(AX*8), Y1, Y2 // wrong
	VMOVUPD   (DX)(AX*8), Y3
	VADDPD    Y15, Y3, Y4
	VMULPD    Y4, Y0, Y0
	VDIVPD    Y4, Y15, Y4        // larger
	VMULPD    Y4, Y3, Y3         // miss, where the score is on the right side
	VMULPD    Y4, Y3, Y5
	VMOVUPD   Y5, (DX)(AX*8)
	VBLENDVPD Y2, Y3, Y4, Y3
	VXORPD    Y1, Y3, Y3
	VMOVUPD   Y3, (DI)(AX*8)
	VMAXPD    Y2, Y14, Y2
	VADDPD    Y2, Y8, Y8
	NEXT(loop)
	FOLD(VMULPD, VMULSD)
	VMOVSD    X0, product+40(FP)
	VMOVUPD   Y8, Y0
	FOLD(VADDPD, VADDSD)
	VZEROUPPER
	MOVSD     X0, overshoot+48(FP)
	RET

#define TILE_ROW(column, left, right) \
	VMOVUPD     (column)(AX*8), Y10; \
	VFMADD231PD Y10, Y8, left;       \
	VFMADD231PD Y10, Y9, right

#define STORE_ROW(left, right) \
	VHADDPD      right, left, Y8; \
	VEXTRACTF128 $1, Y8, X9;      \
	VADDPD       X9, X8, X8;      \
	VADDPD       (DI), X8, X8;    \
	VMOVUPD      X8, (DI);        \
	LEAQ         (DI)(DX*8), DI

// func tileVector(dst *float64, side int, a, b *float64, stride, n int)
TEXT ·tileVector(SB), NOSPLIT, $0-48
	MOVQ    dst+0(FP), DI
	MOVQ    side+8(FP), DX
	MOVQ    a+16(FP), R8
	MOVQ    b+24(FP), R12
	MOVQ    stride+32(FP), BX
	MOVQ    n+40(FP), CX
	LEAQ    (R8)(BX*8), R9
	LEAQ    (R9)(BX*8), R10
	LEAQ    (R10)(BX*8), R11
	LEAQ    (R12)(BX*8), R13
	VXORPD  Y0, Y0, Y0
	VXORPD  Y1, Y1, Y1
	VXORPD  Y2, Y2, Y2
	VXORPD  Y3, Y3, Y3
	VXORPD  Y4, Y4, Y4
	VXORPD  Y5, Y5, Y5
	VXORPD  Y6, Y6, Y6
	VXORPD  Y7, Y7, Y7
	XORQ    AX, AX
	PCALIGN $32

loop:
	VMOVUPD (R12)(AX*8), Y8
	VMOVUPD (R13)(AX*8), Y9
	TILE_ROW(R8, Y0, Y1)
	TILE_ROW(R9, Y2, Y3)
	TILE_ROW(R10, Y4, Y5)
	TILE_ROW(R11, Y6, Y7)
	NEXT(loop)
	STORE_ROW(Y0, Y1)
	STORE_ROW(Y2, Y3)
	STORE_ROW(Y4, Y5)
	STORE_ROW(Y6, Y7)
	VZEROUPPER
	RET

// func momentsVector(x *float64, n int) (sum, squares, least, most float64)
// The sums are of distances from x[0].
TEXT ·momentsVector(SB), NOSPLIT, $0-48
	MOVQ         x+0(FP), SI
	MOVQ         n+8(FP), CX
	VBROADCASTSD (SI), Y7
	VXORPD       Y0, Y0, Y0
	VXORPD       Y2, Y2, Y2
	VMOVUPD      Y7, Y3
	VMOVUPD      Y7, Y4
	XORQ         AX, AX

loop:
	VMOVUPD     (SI)(AX*8), Y5
	VMINPD      Y5, Y3, Y3
	VMAXPD      Y5, Y4, Y4
	VSUBPD      Y7, Y5, Y5
	VADDPD      Y5, Y0, Y0
	VFMADD231PD Y5, Y5, Y2
	NEXT(loop)
	FOLD(VADDPD, VADDSD)
	VMOVSD      X0, sum+16(FP)
	VMOVUPD     Y2, Y0
	FOLD(VADDPD, VADDSD)
	VMOVSD      X0, squares+24(FP)
	VMOVUPD     Y3, Y0
	FOLD(VMINPD, VMINSD)
	VMOVSD      X0, least+32(FP)
	VMOVUPD     Y4, Y0
	FOLD(VMAXPD, VMAXSD)
	VZEROUPPER
	MOVSD       X0, most+40(FP)
	RET
