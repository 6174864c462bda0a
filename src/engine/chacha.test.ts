import { chachaBlock } from "./chacha";

const wordsOf = (hex) => [...new Uint32Array(new Uint8Array(Buffer.from(hex, "hex")).buffer)];

// From "Test Vectors for the Stream Cipher ChaCha" (draft-strombergson-chacha-test-vectors-01): 8 rounds,
// 256-bit keys.
test.each([
  [
    "TC1, block 0",
    "0000000000000000000000000000000000000000000000000000000000000000",
    "0000000000000000",
    0,
    "3e00ef2f895f40d67f5bb8e81f09a5a12c840ec3ce9a7f3b181be188ef711a1e984ce172b9216f419f445367456d5619314a42a3da86b001387bfdb80e0cfe42",
  ],
  [
    "TC1, block 1",
    "0000000000000000000000000000000000000000000000000000000000000000",
    "0000000000000000",
    1,
    "d2aefa0deaa5c151bf0adb6c01f2a5adc0fd581259f9a2aadcf20f8fd566a26b5032ec38bbc5da98ee0c6f568b872a65a08abf251deb21bb4b56e5d8821e68aa",
  ],
  [
    "TC8, block 0",
    "c46ec1b18ce8a878725a37e780dfb7351f68ed2e194c79fbc6aebee1a667975d",
    "1ada31d5cf688221",
    0,
    "838751b42d8ddd8a3d77f48825a2ba752cf4047cb308a5978ef274973be374c96ad848065871417b08f034e681fe46a93f7d5c61d1306614d4aaf257a7cff08b",
  ],
  [
    "TC8, block 1",
    "c46ec1b18ce8a878725a37e780dfb7351f68ed2e194c79fbc6aebee1a667975d",
    "1ada31d5cf688221",
    1,
    "16f2fda170cc18a4b58a2667ed962774af792a6e7f3c77992540711a7a136d7e8a2f8d3f93816709d45a3fa5f8ce72fde15be7b841acba3a2abd557228d9fe4f",
  ],
])("ChaCha8 gives the published keystream of %s", (_name, key, nonce, block, stream) => {
  expect(chachaBlock(wordsOf(key), wordsOf(nonce), block)).toEqual(wordsOf(stream));
});
