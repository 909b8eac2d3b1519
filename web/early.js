// Asks for the largest download before the rest of the page has been read. boot.js takes it over.
document.currentScript.response = fetch(document.currentScript.dataset.address);
