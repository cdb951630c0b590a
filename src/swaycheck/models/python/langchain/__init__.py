"""LangChain runnables, LangGraph graphs, and applications with a LangChain chat history."""
