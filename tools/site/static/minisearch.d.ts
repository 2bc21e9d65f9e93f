// The build copies the library here.
export { default } from "minisearch";
